"""Makes the parts that say what becomes of values, and gives each those that it needs."""

from collections.abc import Container

from sim.compiler.analysis.calls import Calls
from sim.compiler.analysis.escapes import Escapes
from sim.compiler.analysis.functions import Functions
from sim.compiler.analysis.library import Library
from sim.compiler.analysis.members import Members
from sim.compiler.analysis.protocols import Protocols
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.usage import Usage


class Rules:
    def __init__(self, usage: Usage, foreign_names: Container[str]) -> None:
        solver = self.solver = Solver()
        state = self.state = State(solver, foreign_names)
        functions = Functions(solver, state)
        members = self.members = Members(solver, state, functions)
        calls = self.calls = Calls(solver, state, functions, members)
        self.protocols = Protocols(solver, state, calls)
        self.library = Library(solver, state, members, calls, self.protocols, usage)
        calls.call_builtin = self.library.call
        solver.each(state.everything, Escapes(solver, state, members, calls).watch)
