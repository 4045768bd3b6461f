"""What the top-level statements do as their modules load."""

import ast

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.reach import Reach
from sim.compiler.analysis.state import State
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Code,
    Container,
    Foreign,
    Function,
    Generator,
    Instance,
    Value,
    ValueSet,
)
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import module_of

_CHANGEABLE = (Atom, Class, Container, Instance)


class Loading:
    def __init__(
        self,
        program: Program,
        usage: Usage,
        state: State,
        findings: Findings,
        codes: dict[tuple[ast.AST, bool], Code],
    ) -> None:
        """The flow must so far have followed only the code that loading calls."""
        self._state = state
        self._findings = findings
        self._usage = usage
        self._reach = Reach(state)
        self._tops = {one: codes[one.node, True] for one in program.statements}
        # The code that each statement may run.
        self.runs = {statement: self._run_by(statement) for statement in self._tops}
        self._held = {
            symbol: self._reach.contents([state.variables[symbol]], set())
            for symbol in usage.binders
        }
        # The globals that may change, or lead to something that may.
        self._stateful: set[str] = set()
        # The globals that may be read before they are bound.
        self.read_early: set[str] = set()

    def finish(self) -> None:
        """Call it when the flow has followed the whole program, and so knows what changes."""
        stores = (site for site in self._state.sites if site.is_store and not site.is_initial)
        touched = self._state.mutated.union(*(site.receivers.values for site in stores))
        changed = {value for value in touched if isinstance(value, _CHANGEABLE)} - {PLAIN}
        # Those that may come to hold code and objects that loading alone would not have met.
        open_ended = set()
        for symbol, held in self._held.items():
            binders = self._usage.binders[symbol]
            mutable = {value for value in held if value in changed or self._is_mutable(value)}
            if len(binders) > 1 or any(symbol not in self._tops[one].globals for one in binders):
                open_ended.add(symbol)
            elif mutable:
                holds_numbers = all(isinstance(value, Atom) for value in mutable)
                (self._stateful if holds_numbers else open_ended).add(symbol)
        inherited: set[str] = set()
        for statement, top in self._tops.items():
            used = {symbol for code in self.runs[statement] for symbol in code.globals}
            others = {symbol for symbol in used if module_of(symbol) != statement.module.name}
            if others & open_ended or used & inherited:
                self.runs[statement] = self._reach.code_from(
                    self.runs[statement], lambda code: [], False
                )
                inherited.update(
                    one for one in top.globals if module_of(one) == statement.module.name
                )
                open_ended |= inherited
        self._stateful |= open_ended
        self._find_early_reads()

    def has_effects(self, statement: Statement, own_state_too: bool = False) -> bool:
        """Whether it does output, or touches state that another module could also change."""
        own = "" if own_state_too else statement.module.name
        return any(
            code.outside_calls
            or any(module_of(symbol) != own for symbol in code.globals & self._stateful)
            for code in self.runs.get(statement, ())
        )

    def _is_mutable(self, value: Value) -> bool:
        match value:
            case Function():
                return value.is_closure
            case Container():
                return bool(value.source and value.source.values)
            case Instance():
                return value.of.is_foreign
            case Class():
                return value in self._state.opened
        return isinstance(value, Foreign | Generator)

    def _run_by(self, statement: Statement) -> set[Code]:
        def met_by(code: Code) -> list[ValueSet]:
            """Loading starts with nothing in hand. It meets what it makes or finds in globals."""
            return [ValueSet(*code.creates), *(self._state.variables[one] for one in code.globals)]

        return self._reach.code_from([self._tops[statement]], met_by, through_objects=True)

    def _find_early_reads(self) -> None:
        usage = self._usage
        unbound = set(usage.binders)
        for statement, top in self._tops.items():
            own = {symbol for symbol in top.globals if statement in usage.binders[symbol]}
            read = {symbol for code in self.runs[statement] - {top} for symbol in code.globals}
            read |= top.globals - own
            for symbol in own:
                if any(
                    self._findings.code_around.get(node) is top for _, node in usage.reads[symbol]
                ):
                    read.add(symbol)
            self.read_early |= read & unbound
            unbound -= own
