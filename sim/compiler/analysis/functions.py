"""The rules for passing arguments to the program's own functions."""

import ast

from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import MAX_SLOTS, PLAIN, Call, Container, Function, ValueSet
from sim.compiler.symbols import source_name
from sim.compiler.trees import parameters


class Functions:
    def __init__(self, solver: Solver, state: State) -> None:
        self._solver = solver
        self._state = state
        self._gathered: dict[tuple[ast.AST | None, Function, int], Container] = {}

    def enter(self, function: Function, call: Call) -> None:
        wanted = function.node.args
        positional = [*wanted.posonlyargs, *wanted.args]
        extra = call.arguments[len(positional) :]
        missing = len(positional) - len(wanted.defaults) - len(call.arguments) - len(call.keywords)
        if extra and not wanted.vararg:
            return
        if missing > 0 and not (call.more_arguments or call.more_keywords):
            return
        function.is_called = True
        for parameter, argument in zip(positional, call.arguments, strict=False):
            self._solver.link(argument, self._state.variables[parameter.arg])
        if call.more_arguments:
            for parameter in positional[len(call.arguments) :]:
                self._solver.link(call.more_arguments, self._state.variables[parameter.arg])
        if wanted.vararg:
            self._solver.add(
                self._state.variables[wanted.vararg.arg], self._gather(function, call, extra)
            )
        if call.keywords or call.more_keywords or wanted.kwarg:
            self._pass_keywords(function, call)
        if function.generator:
            self._solver.add(call.result, function.generator)
            call.code.creates.append(function.generator)
        else:
            call.code.callees.add(function.code)
            self._solver.link(function.result, call.result)

    def _gather(self, function: Function, call: Call, extra: list[ValueSet]) -> Container:
        """The tuple for `*args`. Each call has its own, so that its arguments stay apart."""
        is_exact = not call.more_arguments and len(extra) <= MAX_SLOTS
        key = call.node, function, len(extra) if is_exact else -1
        if key not in self._gathered:
            slots = [ValueSet() for _ in extra] if is_exact else None
            self._gathered[key] = Container(self._solver.join(slots or ()), slots)
            self._solver.add(self._state.everything, self._gathered[key])
        gathered = self._gathered[key]
        for place, value_set in enumerate([*extra, *filter(None, [call.more_arguments])]):
            self._solver.link(
                value_set, gathered.slots[place] if gathered.slots else gathered.items
            )
        return gathered

    def _pass_keywords(self, function: Function, call: Call) -> None:
        wanted = function.node.args
        named = {source_name(one.arg): one.arg for one in [*wanted.args, *wanted.kwonlyargs]}
        others = Container(ValueSet(PLAIN), is_hashed=True)
        if wanted.kwarg:
            others = self._gathered.setdefault((wanted.kwarg, function, 0), others)
            self._solver.link(self._state.made(others), self._state.variables[wanted.kwarg.arg])
            self._state.kept_keywords.update(call.keywords.keys() - named)
        for name, value_set in call.keywords.items():
            if name in named:
                self._state.keyword_parameters.add(named[name])
            self._solver.link(
                value_set, self._state.variables[named[name]] if name in named else others.items
            )
        if call.more_keywords:
            unfilled = {one.arg for one in parameters(function.node)[len(call.arguments) :]}
            for name, symbol in named.items():
                if symbol in unfilled or wanted.kwonlyargs:
                    self._state.keyword_parameters.add(symbol)
                    self._state.kept_keywords.add(name)
                    self._solver.link(call.more_keywords, self._state.variables[symbol])
            self._solver.link(call.more_keywords, others.items)
