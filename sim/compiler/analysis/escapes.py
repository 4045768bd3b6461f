"""The rules for what outside code may do with a value that it is given."""

from sim.compiler.analysis.calls import Calls
from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.members import Members
from sim.compiler.analysis.outside import has_operators
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import (
    Atom,
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Container,
    Foreign,
    Function,
    Generator,
    Instance,
    Site,
    Value,
    ValueSet,
)


class Escapes:
    def __init__(self, solver: Solver, state: State, members: Members, calls: Calls) -> None:
        self._solver = solver
        self._state = state
        self._members = members
        self._calls = calls

    def watch(self, holder: Value) -> None:
        if isinstance(holder, Foreign):
            self._solver.each(holder.takes, lambda value: self._escape(value, holder))

    def _escape(self, value: Value, to: Foreign) -> None:
        if isinstance(value, Function | Bound | Class | BuiltinMethod):
            keywords = to.gives if to.hands_back else None
            self._calls.call(
                value, Call(self._state.outside_code, [], to.takes, {}, to.gives, keywords)
            )
        if isinstance(value, Instance | Class | Foreign | Builtin) and to.hands_back:
            self._solver.add(to.gives, value)
        if isinstance(value, Instance):
            for name in filter(self._state.outside_uses(value.of), value.of.member_names):
                self._members.read(
                    Site(name, ValueSet(value), self._state.outside_code, is_by_name=True), to.takes
                )
            if has_operators(value):
                self._solver.link(self._state.operator_results, to.takes)
        elif isinstance(value, Atom):
            self._state.mutated.add(value)
        elif isinstance(value, Generator):
            self._solver.link(value.items, to.takes)
            self._solver.link(to.gives, value.sent)
        elif isinstance(value, Container):
            self._solver.link(value.items, to.takes)
            if value.slots is None and to.hands_back:
                self._state.mutated.add(value)
                self._solver.link(to.gives, value.items)
