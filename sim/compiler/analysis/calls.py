"""The rules for calls."""

from collections.abc import Callable
from dataclasses import replace

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.functions import Functions
from sim.compiler.analysis.members import Members
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import (
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Foreign,
    Function,
    Instance,
    Site,
    Value,
    ValueSet,
)
from sim.compiler.trees import name_of


class Calls:
    def __init__(
        self, solver: Solver, state: State, functions: Functions, members: Members
    ) -> None:
        self._solver = solver
        self._state = state
        self._functions = functions
        self._members = members
        # The builtins make calls too, so their rules can only be given once this part exists.
        self.call_builtin: Callable[[Builtin | BuiltinMethod, Call], None]

    def call_each(self, callees: ValueSet, call: Call) -> None:
        self._solver.each(callees, lambda callee: self.call(callee, call))

    def call_method(self, receiver: Instance, name: str, call: Call) -> None:
        """A call that Python itself makes, if the class has that method."""
        if name in receiver.of.member_names:
            method = ValueSet()
            self._members.read(Site(name, ValueSet(receiver), call.code, is_by_name=True), method)
            self.call_each(method, call)
        elif receiver.of.is_foreign and not receiver.of.is_error:
            self._state.call_outside(self._state.unknown, call)

    def call(self, callee: Value, call: Call) -> None:
        if isinstance(callee, Function):
            self._functions.enter(callee, call)
        elif isinstance(callee, Bound):
            self._functions.enter(
                callee.function, replace(call, arguments=[callee.receivers, *call.arguments])
            )
        elif isinstance(callee, Class | Instance) and callee not in call.followed:
            call.followed.add(callee)
            if isinstance(callee, Class):
                self._construct(callee, call)
            else:
                self.call_method(callee, "__call__", call)
        elif isinstance(callee, Builtin | BuiltinMethod):
            self._state.kept_keywords.update(call.keywords)
            self.call_builtin(callee, call)
        elif isinstance(callee, Foreign):
            self._state.call_outside(callee, call)

    def _construct(self, owner: Class, call: Call) -> None:
        if name_of(getattr(call.node, "func", None)) != owner.node.name:
            self._state.called_indirectly.add(owner)
        made = self._state.instance(owner)
        self._solver.add(call.result, made)
        call.code.creates.append(made)
        constructor = ValueSet()
        site = Site(CONSTRUCTOR, ValueSet(made), call.code)
        for one in owner.searched_for(CONSTRUCTOR):
            value_set = self._state.member(one, CONSTRUCTOR)
            self._solver.each(
                value_set, lambda found: self._members.bind(site, found, made, constructor)
            )
        self.call_each(constructor, call.of_constructor)
        if owner.is_foreign:
            self._solver.add(call.result, *[] if owner.is_error else [self._state.unknown])
            self._state.call_outside(self._state.base_of(owner), call.of_constructor)
