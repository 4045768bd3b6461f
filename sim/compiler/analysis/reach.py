"""Which code may run for which, and which values lead to which."""

from collections.abc import Callable, Iterable

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import (
    Bound,
    BuiltinMethod,
    Code,
    Container,
    Foreign,
    Function,
    Generator,
    Instance,
    Value,
    ValueSet,
)
from sim.compiler.symbols import is_special


class Reach:
    def __init__(self, state: State) -> None:
        self._state = state

    def code_from(
        self, roots: Iterable[Code], met_by: Callable[[Code], list[ValueSet]], through_objects: bool
    ) -> set[Code]:
        """All that may run for these: by calls, or by what Python does with what they meet."""
        reached: set[Code] = set()
        met: set[Value] = set()
        handed_out: set[Value] = set()
        waiting = list(roots)
        while waiting:
            code = waiting.pop()
            if code in reached:
                continue
            reached.add(code)
            waiting += code.callees
            for value in self.contents(met_by(code), met, through_objects):
                if isinstance(value, Generator):
                    waiting.append(value.code)
                elif isinstance(value, Instance):
                    waiting += self._methods(value.of, _is_implicit)
            for value in self.contents(code.handed_out, handed_out, through_objects=False):
                if isinstance(value, Function):
                    waiting.append(value.code)
                elif isinstance(value, Class):
                    waiting += self._methods(value, is_special)
                elif isinstance(value, Instance):
                    waiting += self._methods(value.of, self._state.outside_uses(value.of))
        return reached

    def _methods(self, owner: Class, is_wanted: Callable[[str], bool]) -> list[Code]:
        keys = [(one, name) for one in owner.lineage for name in one.members if is_wanted(name)]
        values = (value for key in keys for value in self._state.member(*key).values)
        return [value.code for value in values if isinstance(value, Function)]

    def contents(
        self, value_sets: Iterable[ValueSet], seen: set[Value], through_objects: bool = True
    ) -> list[Value]:
        """The values in these sets and all that they lead to, apart from those already `seen`."""
        found: list[Value] = []
        waiting = list(value_sets)
        while waiting:
            new = waiting.pop().values - seen
            seen |= new
            found += new
            for value in new:
                if through_objects or not isinstance(value, Instance | Class | Function):
                    waiting += self._parts(value)
        return found

    def _parts(self, value: Value) -> list[ValueSet]:
        match value:
            case Container(items, _, _, source):
                return [items, source] if source else [items]
            case Instance(of, fields):
                return [ValueSet(of), *fields.values()]
            case Class():
                return [
                    ValueSet(*value.bases),
                    *(self._state.member(value, name) for name in value.members),
                ]
            case Function(code=code, defaults=defaults):
                return defaults + code.value_sets if value.is_closure else defaults
            case Bound(function, receivers):
                return [ValueSet(function), receivers]
            case Foreign(as_container=container):
                return [container.items]
            case BuiltinMethod(owner):
                return [ValueSet(owner)]
        return []


def _is_implicit(name: str) -> bool:
    return is_special(name) and name != CONSTRUCTOR
