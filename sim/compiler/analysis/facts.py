"""Runs the flow analysis once, and answers the passes' questions from what it found."""

import ast
from collections.abc import Iterable

from sim.compiler.analysis.classes import Class, find_classes
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.flow import Flow
from sim.compiler.analysis.loading import Loading
from sim.compiler.analysis.outside import OPERATOR_METHODS, standard_names
from sim.compiler.analysis.reach import Reach
from sim.compiler.analysis.rules import Rules
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import Call, Code, Foreign, Instance, Site, Value, ValueSet
from sim.compiler.front.directives import FAULTS
from sim.compiler.program import Program
from sim.compiler.symbols import is_builtin, is_outside, module_of
from sim.compiler.trees import name_of

# The passes take it that these are never raised, except in code where they may be caught.
_CATCH_MISTAKES = {"AttributeError", "NameError", "TypeError", "UnboundLocalError"}
_CATCH_ALL = {"Exception", "BaseException"}


class Facts:
    def __init__(self, program: Program) -> None:
        self._program = program
        usage = Usage(program)
        self.classes = find_classes(program, usage)
        self.foreign_names = program.firmware_names | standard_names(_outside_modules(usage))
        rules = Rules(usage, self.foreign_names)
        self._solver, self._members, self._calls = rules.solver, rules.members, rules.calls
        self.state = rules.state
        self.findings = Findings()
        self._flow = Flow(rules, self.findings, self.classes)
        for statement in program.statements:
            self._flow.run_top_level(statement.node)
        self._flow.solve(called_only=True)
        self.loading = Loading(program, usage, self.state, self.findings, self._flow.codes)
        self._exported = self._export(usage)
        self._solver.each(self.state.everything, self._inspect)
        self._flow.solve(called_only=False)
        self.loading.finish()
        self.has_operators = any(
            OPERATOR_METHODS & one.member_names for one in self.classes.values()
        )
        # The code whose mistakes, such as a missing attribute, the program may catch.
        self.guarded = Reach(self.state).code_from(
            self._guards(), self._met_by_anyone, through_objects=False
        )

    def usage(self) -> Usage:
        return Usage(self._program, self.loading.read_early)

    def code_of(self, function: ast.AST) -> Code | None:
        """None for a function that the compiler wrote."""
        return self.findings.own_code.get(function)

    def all_code(self) -> Iterable[Code]:
        return self._flow.codes.values()

    def _export(self, usage: Usage) -> set[Value]:
        """Outside code may call an entry's public names, and do anything with its own classes."""
        symbols = [symbol for found in self._program.exports.values() for symbol in found.values()]
        exports = self._solver.join(self.state.variables[symbol] for symbol in symbols)
        self._solver.link(exports, self.state.escaped)
        for node, found in self.classes.items():
            if node.name in symbols and module_of(node.name) in self._program.exports:
                for value in (self.state.instance(found), found):
                    self._members.reflect(
                        value, self.state.outside_code, self.state.escaped, self.state.outside
                    )
        return exports.values

    def _inspect(self, value: Value) -> None:
        found = ValueSet()
        if isinstance(value, Instance):
            for name in self._program.inspected_names:
                self._members.read(
                    Site(name, ValueSet(value), self.state.outside_code, is_by_name=True), found
                )
                if name in value.of.member_names:
                    call = Call(self.state.outside_code, [], more_arguments=self.state.plain)
                    self._calls.call_method(value, name, call)

    def _guards(self) -> list[Code]:
        return [
            code
            for (node, is_top_level), code in self._flow.codes.items()
            if not is_top_level
            if node in self._flow.own_managers or isinstance(node, ast.Try) and self._catches(node)
        ]

    def _catches(self, node: ast.Try) -> bool:
        """Whether the program may go on after a mistake in this statement."""
        jumps = (ast.Return, ast.Break, ast.Continue, ast.Raise)
        if any(isinstance(part, jumps) for last in node.finalbody for part in ast.walk(last)):
            return True
        for handler in node.handlers:
            if self._program.directive(handler, FAULTS):
                continue
            kinds = getattr(handler.type, "elts", [handler.type])
            if not all(map(self._is_narrow, kinds)):
                return True
        return False

    def _is_narrow(self, kind: ast.expr | None) -> bool:
        """Whether a handler for this class of error lets all mistakes through."""
        if is_builtin(name_of(kind)):
            return name_of(kind) not in _CATCH_MISTAKES | _CATCH_ALL
        value_set = self.findings.held.get(kind) if kind else None
        return value_set is not None and all(isinstance(value, Class) for value in value_set.values)

    def _met_by_anyone(self, code: Code) -> list[ValueSet]:
        # A foreign object may call back whatever it was once given.
        met = {
            value
            for value_set in code.value_sets
            for value in value_set.values
            if isinstance(value, Foreign)
        }
        given = [ValueSet(*one.takes.values - self._exported) for one in met if one.hands_back]
        code.handed_out += given
        return code.value_sets + given


def _outside_modules(usage: Usage) -> set[str]:
    modules = {module_of(symbol) for symbol in usage.reads if is_outside(symbol)}
    for nodes in usage.nodes.values():
        for node in nodes:
            if type(node) is ast.Import:
                modules.update(alias.name for alias in node.names)
            elif type(node) is ast.ImportFrom:
                modules.add(str(node.module))
    return modules
