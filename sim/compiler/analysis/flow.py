"""Finds what each expression may hold, by following values through the whole program.

This is a points-to analysis: it ignores the order of statements, and merges all calls of a
function. It may find too much, but never too little. It does not trust annotations.
"""

import ast
from typing import Any

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.expressions import Expressions
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.position import Position
from sim.compiler.analysis.rules import Rules
from sim.compiler.analysis.values import Builtin, Call, Code, Instance, Value, ValueSet
from sim.compiler.symbols import outside_symbol
from sim.compiler.trees import name_of

BINDING_DECORATORS = ("property", "staticmethod", "classmethod")


class Flow:
    """Walks the statements. `Expressions` walks what is inside them, and `Rules` does the rest."""

    def __init__(
        self, rules: Rules, findings: Findings, classes: dict[ast.ClassDef, Class]
    ) -> None:
        self._solver = rules.solver
        self._state = rules.state
        self._calls = rules.calls
        self._protocols = rules.protocols
        self._classes = classes
        self._at = Position(rules.solver, rules.state)
        self._expressions = Expressions(rules, self._at, findings)
        self._targets = self._expressions.targets
        self._definitions = self._expressions.definitions
        self.codes = self._at.codes
        # The `with` statements whose `__exit__` may be the program's, and so may catch errors.
        self.own_managers: set[ast.AST] = set()

    def run_top_level(self, node: ast.stmt) -> None:
        self._at.code = self._at.codes[node, True] = Code(node)
        self._run([node])

    def _run(self, block: list[ast.stmt]) -> None:
        for node in block:
            getattr(self, f"_run_{type(node).__name__}", self._run_other)(node)

    def _run_other(self, node: Any) -> None:
        for field in ("value", "test", "msg"):
            if part := getattr(node, field, None):
                value_set = self._expressions.evaluate(part)
                if field == "msg":
                    self._solver.link(value_set, self._state.errors.takes)
        self._run([*getattr(node, "body", ()), *getattr(node, "orelse", ())])

    def _run_Assign(self, node: ast.Assign) -> None:
        value = self._expressions.evaluate(node.value)
        for target in node.targets:
            self._targets.store(target, value)

    def _run_AugAssign(self, node: ast.AugAssign) -> None:
        old, operand = (
            self._expressions.evaluate(node.target),
            self._expressions.evaluate(node.value),
        )
        self._targets.store(
            node.target, self._expressions.operate_in_place(node, old, operand), is_evaluated=True
        )

    def _run_Delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            self._targets.store(target, ValueSet())

    def _run_For(self, node: ast.For) -> None:
        self._targets.store(
            node.target,
            self._protocols.elements(self._expressions.evaluate(node.iter), self._at.code),
        )
        self._run([*node.body, *node.orelse])

    def _run_Return(self, node: ast.Return) -> None:
        if node.value and self._at.function:
            self._solver.link(self._expressions.evaluate(node.value), self._at.function.result)

    def _run_Raise(self, node: ast.Raise) -> None:
        call = Call(self._at.code, [])

        def make(raised: Value) -> None:
            if isinstance(raised, Class):
                self._calls.call(raised, call)

        for part in filter(None, [node.exc, node.cause]):
            self._solver.each(self._expressions.evaluate(part), make)

    def _run_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                symbol = outside_symbol(alias.name)
            else:
                symbol = outside_symbol(str(node.module), alias.name)
            self._at.store_variable(str(alias.asname), ValueSet(Builtin(symbol)))

    _run_ImportFrom = _run_Import

    def _run_Fetch(self, node: Any) -> None:
        self._at.code.fetches.append(node)
        for alias in node.names:
            self._at.store_variable(alias.asname, self._at.variable(alias.name))

    def _run_Try(self, node: ast.Try) -> None:
        self._run_apart(node, node.body + node.orelse * bool(node.finalbody))
        for handler in node.handlers:
            if handler.type:
                self._expressions.evaluate(handler.type)
            if handler.name:
                self._at.store_variable(handler.name, self._state.errors.gives)
            self._run_apart(node, handler.body) if node.finalbody else self._run(handler.body)
        self._run(node.finalbody or node.orelse)

    def _run_With(self, node: ast.With) -> None:
        for item in node.items:
            entering = Call(self._at.code, [])
            leaving = Call(self._at.code, [self._state.errors.gives] * 3)

            def manage(manager: Value, entering: Call = entering, leaving: Call = leaving) -> None:
                if isinstance(manager, Instance):
                    self._calls.call_method(manager, "__enter__", entering)
                    self._calls.call_method(manager, "__exit__", leaving)
                    if "__exit__" in manager.of.member_names:
                        self.own_managers.add(node)
                else:
                    self._solver.add(entering.result, manager)
                    if foreign := self._state.as_foreign(manager):
                        self._state.call_outside(foreign, entering)

            self._solver.each(self._expressions.evaluate(item.context_expr), manage)
            if item.optional_vars:
                self._targets.store(item.optional_vars, entering.result)
        self._run_apart(node, node.body)

    def _run_apart(self, node: ast.stmt, block: list[ast.stmt]) -> None:
        """A block whose errors may be caught has a `Code` of its own."""
        outer = self._at.code
        self._at.code = self._at.codes.setdefault((node, False), Code(node))
        outer.callees.add(self._at.code)
        self._run(block)
        self._at.code = outer

    def _run_ClassDef(self, node: ast.ClassDef) -> None:
        for base in node.bases:
            self._expressions.evaluate(base)
        outer, self._at.owner = self._at.owner, self._classes[node]
        self._run(node.body)
        self._at.owner = outer
        self._at.store_variable(node.name, self._state.made(self._classes[node]))

    def _run_FunctionDef(self, node: ast.FunctionDef) -> None:
        function = self._definitions.define(node)
        value = self._state.made(function)
        for decorator in reversed(node.decorator_list):
            if binding := binding_of(decorator):
                function.binding = binding
            else:
                call = Call(self._at.code, [value], node=decorator)
                self._calls.call_each(self._expressions.evaluate(decorator), call)
                value = call.result
        self._at.store_variable(node.name, value)

    def solve(self, called_only: bool) -> None:
        """Reads the bodies of the functions, or only of those that are found to be called."""
        self._solver.solve()
        while due := [one for one in self._definitions.unread if one.is_called or not called_only]:
            for function in due:
                body, self._at.owner, self._at.method = self._definitions.unread.pop(function)
                self._at.code, self._at.function = function.code, function
                self._run(body)
            self._solver.solve()


def binding_of(decorator: ast.expr) -> str:
    """The name of a decorator that only says how a method is bound, or nothing."""
    if isinstance(decorator, ast.Attribute) and name_of(decorator.value).startswith("."):
        return "setter" if decorator.attr == "setter" else ""
    return name_of(decorator) if name_of(decorator) in BINDING_DECORATORS else ""
