"""Passes values from set to set, until none gains any more."""

from collections import deque
from collections.abc import Callable, Iterable

from sim.compiler.analysis.values import Value, ValueSet


class Solver:
    def __init__(self) -> None:
        self._waiting: deque[ValueSet] = deque()

    def add(self, value_set: ValueSet, *values: Value) -> None:
        self._add(value_set, set(values))

    def _add(self, value_set: ValueSet, values: set[Value]) -> None:
        if new := values - value_set.values:
            value_set.values |= new
            if value_set.unsent is None:
                value_set.unsent = new
                self._waiting.append(value_set)
            else:
                value_set.unsent |= new

    def link(self, source: ValueSet, target: ValueSet) -> None:
        """Whatever `source` holds, `target` may hold too."""
        source.targets.append(target)
        self._add(target, source.values)

    def join(self, sources: Iterable[ValueSet]) -> ValueSet:
        value_set = ValueSet()
        for source in sources:
            self.link(source, value_set)
        return value_set

    def each(self, value_set: ValueSet, watcher: Callable[[Value], object]) -> None:
        """Calls `watcher` once for each value that the set has or gains."""
        value_set.watchers.append(watcher)
        for value in value_set.values - (value_set.unsent or set()):
            watcher(value)

    def solve(self) -> None:
        while self._waiting:
            value_set = self._waiting.popleft()
            new, value_set.unsent = value_set.unsent or set(), None
            watchers = list(value_set.watchers)
            for target in value_set.targets:
                self._add(target, new)
            for watcher in watchers:
                for value in new:
                    watcher(value)
