"""Finds what each expression may hold, by following values through the whole program.

This is a points-to analysis: it ignores the order of statements, and merges all calls of a
function. It may find too much, but never too little. It does not trust annotations.
"""

import ast
from typing import Any

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.expressions import Expressions
from sim.compiler.analysis.values import (
    Builtin,
    Call,
    Cell,
    Code,
    Function,
    Generator,
    Instance,
    Value,
)
from sim.compiler.symbols import outside_symbol
from sim.compiler.trees import name_of, walk_scope

BINDING_DECORATORS = ("property", "staticmethod", "classmethod")


class Flow(Expressions):
    """Gives the solver the rules for statements. Its bases have the others."""

    def run_top_level(self, node: ast.stmt) -> None:
        self.code = self.codes[node, True] = Code(node)
        self._run([node])

    def _run(self, block: list[ast.stmt]) -> None:
        for node in block:
            getattr(self, f"_run_{type(node).__name__}", self._run_other)(node)

    def _run_other(self, node: Any) -> None:
        for field in ("value", "test", "msg"):
            if part := getattr(node, field, None):
                cell = self.evaluate(part)
                if field == "msg":
                    self.objects.link(cell, self.objects.errors.takes)
        self._run([*getattr(node, "body", ()), *getattr(node, "orelse", ())])

    def _run_Assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.store(target, value)

    def _run_AugAssign(self, node: ast.AugAssign) -> None:
        old, operand = self.evaluate(node.target), self.evaluate(node.value)
        self.store(node.target, self.operate_in_place(node, old, operand), is_evaluated=True)

    def _run_Delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            self.store(target, Cell())

    def _run_For(self, node: ast.For) -> None:
        self.store(node.target, self.objects.elements(self.evaluate(node.iter), self.code))
        self._run([*node.body, *node.orelse])

    def _run_Return(self, node: ast.Return) -> None:
        if node.value and self.function:
            self.objects.link(self.evaluate(node.value), self.function.result)

    def _run_Raise(self, node: ast.Raise) -> None:
        objects, call = self.objects, Call(self.code, [])

        def make(raised: Value) -> None:
            if isinstance(raised, Class):
                objects.call(raised, call)

        for part in filter(None, [node.exc, node.cause]):
            objects.each(self.evaluate(part), make)

    def _run_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                symbol = outside_symbol(alias.name)
            else:
                symbol = outside_symbol(str(node.module), alias.name)
            self.store_variable(str(alias.asname), Cell(Builtin(symbol)))

    _run_ImportFrom = _run_Import

    def _run_Fetch(self, node: Any) -> None:
        self.code.fetches.append(node)
        for alias in node.names:
            self.store_variable(alias.asname, self.variable(alias.name))

    def _run_Try(self, node: ast.Try) -> None:
        self._run_apart(node, node.body + node.orelse * bool(node.finalbody))
        for handler in node.handlers:
            if handler.type:
                self.evaluate(handler.type)
            if handler.name:
                self.store_variable(handler.name, self.objects.errors.gives)
            self._run_apart(node, handler.body) if node.finalbody else self._run(handler.body)
        self._run(node.finalbody or node.orelse)

    def _run_With(self, node: ast.With) -> None:
        objects = self.objects
        for item in node.items:
            entering = Call(self.code, [])
            leaving = Call(self.code, [objects.errors.gives] * 3)

            def manage(manager: Value, entering: Call = entering, leaving: Call = leaving) -> None:
                if isinstance(manager, Instance):
                    objects.call_method(manager, "__enter__", entering)
                    objects.call_method(manager, "__exit__", leaving)
                    if "__exit__" in manager.of.member_names:
                        self.own_managers.add(node)
                else:
                    objects.add(entering.result, manager)
                    if foreign := objects.as_foreign(manager):
                        objects.call_outside(foreign, entering)

            objects.each(self.evaluate(item.context_expr), manage)
            if item.optional_vars:
                self.store(item.optional_vars, entering.result)
        self._run_apart(node, node.body)

    def _run_apart(self, node: ast.stmt, block: list[ast.stmt]) -> None:
        """A block whose errors may be caught has a `Code` of its own."""
        outer = self.code
        self.code = self.codes.setdefault((node, False), Code(node))
        outer.callees.add(self.code)
        self._run(block)
        self.code = outer

    def _run_ClassDef(self, node: ast.ClassDef) -> None:
        for base in node.bases:
            self.evaluate(base)
        outer, self.owner = self.owner, self.classes[node]
        self._run(node.body)
        self.owner = outer
        self.store_variable(node.name, self.objects.made(self.classes[node]))

    def _run_FunctionDef(self, node: ast.FunctionDef) -> None:
        function = self.define(node)
        value = self.objects.made(function)
        for decorator in reversed(node.decorator_list):
            if binding := binding_of(decorator):
                function.binding = binding
            else:
                call = Call(self.code, [value], node=decorator)
                self.objects.call_each(self.evaluate(decorator), call)
                value = call.result
        self.store_variable(node.name, value)

    def define(self, node: ast.FunctionDef | ast.Lambda) -> Function:
        objects, wanted = self.objects, node.args
        function = Function(node, Code(node), is_closure=bool(self.function))
        self.codes[node, False] = node.own_code = function.code  # type: ignore[union-attr]
        positional = [*wanted.posonlyargs, *wanted.args]
        with_defaults = [
            *zip(reversed(positional), reversed(wanted.defaults), strict=False),
            *zip(wanted.kwonlyargs, wanted.kw_defaults, strict=True),
        ]
        for parameter, default in with_defaults:
            if default:
                function.defaults.append(self.evaluate(default))
                objects.link(function.defaults[-1], objects.variables[parameter.arg])
        body: list[Any] = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        if any(type(part) in (ast.Yield, ast.YieldFrom) for part in walk_scope(body)):
            function.generator = Generator(function.code)
            objects.made(function.generator)
            # A StopIteration carries it.
            objects.link(function.result, objects.errors.takes)
        is_method = (
            self.owner and isinstance(node, ast.FunctionDef) and node in self.owner.node.body
        )
        self.unread[function] = body, self.owner, node if is_method else self.method
        return function

    def solve(self, called_only: bool) -> None:
        """Reads the bodies of the functions, or only of those that are found to be called."""
        self.objects.solve()
        while due := [one for one in self.unread if one.is_called or not called_only]:
            for function in due:
                body, self.owner, self.method = self.unread.pop(function)
                self.code, self.function = function.code, function
                self._run(body)
            self.objects.solve()


def binding_of(decorator: ast.expr) -> str:
    """The name of a decorator that only says how a method is bound, or nothing."""
    if isinstance(decorator, ast.Attribute) and name_of(decorator.value).startswith("."):
        return "setter" if decorator.attr == "setter" else ""
    return name_of(decorator) if name_of(decorator) in BINDING_DECORATORS else ""
