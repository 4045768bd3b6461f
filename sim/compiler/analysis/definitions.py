"""The flow analysis's rules for `def` and `lambda`, whose bodies it reads later."""

import ast
from collections.abc import Callable
from typing import Any

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.position import Position
from sim.compiler.analysis.rules import Rules
from sim.compiler.analysis.values import Code, Function, Generator, ValueSet
from sim.compiler.trees import walk_scope


class Definitions:
    def __init__(
        self,
        rules: Rules,
        position: Position,
        findings: Findings,
        evaluate: Callable[[ast.expr], ValueSet],
    ) -> None:
        self._solver = rules.solver
        self._state = rules.state
        self._at = position
        self._findings = findings
        self._evaluate = evaluate
        # The functions whose bodies are still to be read, each with its class and its method.
        self.unread: dict[Function, tuple[list[ast.stmt], Class | None, Any]] = {}

    def define(self, node: ast.FunctionDef | ast.Lambda) -> Function:
        wanted = node.args
        function = Function(node, Code(node), is_closure=bool(self._at.function))
        self._at.codes[node, False] = self._findings.own_code[node] = function.code
        positional = [*wanted.posonlyargs, *wanted.args]
        with_defaults = [
            *zip(reversed(positional), reversed(wanted.defaults), strict=False),
            *zip(wanted.kwonlyargs, wanted.kw_defaults, strict=True),
        ]
        for parameter, default in with_defaults:
            if default:
                function.defaults.append(self._evaluate(default))
                self._solver.link(function.defaults[-1], self._state.variables[parameter.arg])
        body: list[Any] = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        if any(type(part) in (ast.Yield, ast.YieldFrom) for part in walk_scope(body)):
            function.generator = Generator(function.code)
            self._state.made(function.generator)
            # A StopIteration carries it.
            self._solver.link(function.result, self._state.errors.takes)
        is_method = (
            self._at.owner
            and isinstance(node, ast.FunctionDef)
            and node in self._at.owner.node.body
        )
        self.unread[function] = body, self._at.owner, node if is_method else self._at.method
        return function
