"""Where the flow analysis is in its walk over the trees, and what a variable means there."""

import ast

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import Builtin, Code, Function, ValueSet
from sim.compiler.symbols import is_global, is_local, is_member, source_name
from sim.compiler.trees import parameters


class Position:
    def __init__(self, solver: Solver, state: State) -> None:
        self._solver = solver
        self._state = state
        self.code = state.outside_code
        self.function: Function | None = None
        self.method: ast.FunctionDef | None = None
        self.owner: Class | None = None
        # All the code that it has come to, by node and whether that is as a top-level statement.
        self.codes: dict[tuple[ast.AST, bool], Code] = {}

    def variable(self, symbol: str) -> ValueSet:
        if is_local(symbol):
            return self._state.variables[symbol]
        if is_global(symbol):
            self.code.globals.add(symbol)
            return self._state.variables[symbol]
        if is_member(symbol) and self.owner:
            return self._state.member(self.owner, source_name(symbol))
        return ValueSet(Builtin(symbol))

    def store_variable(self, symbol: str, value: ValueSet) -> None:
        self._solver.link(value, self.variable(symbol))

    def self_symbol(self) -> str:
        return next((one.arg for one in parameters(self.method)), "") if self.method else ""
