"""Translates one module: finds what its top-level names mean, then rewrites each statement."""

import ast
from collections import Counter
from collections.abc import Callable, Container
from contextlib import suppress
from copy import deepcopy

from sim.build import syntax
from sim.build.expressions import CONST
from sim.build.inlining import PURE_BUILTINS, number_in, suits_formula
from sim.build.model import (
    GLOBAL,
    Formula,
    Global,
    Meaning,
    Module,
    ModuleName,
    Number,
    Statement,
    TypeOnly,
    lineage,
    mark,
    marked,
    refusal,
)
from sim.build.scopes import Scope, Scopes
from sim.build.statements import TYPING_MODULES, Statements, imported, is_ours
from sim.errors import UserError

_DECORATORS = ("property", "staticmethod", "classmethod")
_HARMLESS_CALLS = {*PURE_BUILTINS, *_DECORATORS, "bytes", "bytearray", "range"}
# Gives the meanings in another module. The number is the line that asks.
Neighbours = Callable[[str, int], dict[str, Meaning]]


def translate(
    name: str, path: str, source: bytes, program: Container[str], neighbours: Neighbours
) -> Module:
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, ValueError) as error:
        cause = getattr(error, "msg", str(error))
        raise refusal(path, getattr(error, "lineno", None) or 1, cause) from None
    return _Translation(Module(name, path, source), source, program, neighbours).run(tree)


class _Translation:
    def __init__(
        self, module: Module, source: bytes, program: Container[str], neighbours: Neighbours
    ) -> None:
        self.module = module
        self.meanings = module.meanings
        self.source = source
        self.program = program
        self.neighbours = neighbours
        self.scopes = Scopes(module, lambda other: neighbours(other, 1))
        self.rewriter = Statements(self.scopes, program, b":=" in source)
        self.bindings: Counter[str] = Counter()

    def run(self, tree: ast.Module) -> Module:
        body = list(syntax.without_types(tree.body))
        self._declare_globals(tree)
        body = [node for node in body if not self._take_import(node)]
        body = [node for node in body if not self._take_constants(node)]
        functions = [node for node in body if isinstance(node, ast.FunctionDef)]
        self._take_formulas(functions)
        self.module.statements = [self._statement(node) for node in body]
        return self.module

    def _declare_globals(self, tree: ast.Module) -> None:
        for node in tree.body:
            if isinstance(node, ast.If) and syntax.is_type_checking(node):
                self.meanings.update(dict.fromkeys(syntax.bound_names(node.body), TypeOnly()))
        self.bindings.update(syntax.bound_names(tree.body, self.rewriter.has_walrus))
        parts = ast.walk(tree) if b"global " in self.source else ()
        rebound = [name for part in parts if isinstance(part, ast.Global) for name in part.names]
        self.bindings.update(rebound * 2)
        for name in self.bindings:
            self.meanings[name] = Global(self._symbol(name), name in rebound)
        self.scopes.unsteady.update(mark(GLOBAL, self._symbol(name)) for name in rebound)

    def _symbol(self, name: str) -> str:
        return f"{self.module.name}:{name}"

    def _take_import(self, node: ast.stmt) -> bool:
        if not isinstance(node, syntax.Import):
            return False
        for local, module, name in imported(node, self.scopes, self.program):
            meaning = self._imported_meaning(module, name, node.lineno)
            if self.bindings[local] > 1:
                raise self.scopes.refuse(node.lineno, f"{local} is imported, and bound again")
            self.meanings[local] = meaning
        return True

    def _imported_meaning(self, module: str, name: str | None, line: int) -> Meaning:
        if module in TYPING_MODULES:
            return Number("False") if name == "TYPE_CHECKING" else TypeOnly()
        if not is_ours(module, self.program):
            symbol = f"from {module} import {name}" if name else f"import {module}"
            self.module.outside_import_lines[symbol] = line
            return Global(symbol)
        if module not in self.program:
            raise self.scopes.refuse(line, f"there is no module {module}")
        self.module.imports += lineage(module)
        self.neighbours(module, line)
        return self.scopes.member(module, name, line) if name else ModuleName(module)

    def _take_constants(self, node: ast.stmt) -> bool:
        match node:
            case ast.Assign([ast.Name(name)], value):
                names, values = [name], [value]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                names = [getattr(target, "id", "") for target in targets]
            case ast.Assign([ast.Tuple(targets)], ast.Call(ast.Name("range"), [ast.Constant(n)])):
                if n != len(targets) or "range" in self.meanings:
                    return False
                names = [getattr(target, "id", "") for target in targets]
                values = [ast.Constant(index) for index in range(len(targets))]
            case _:
                return False
        if len(names) != len(values) or not all(
            name.isupper() and self.bindings[name] == 1 for name in names
        ):
            return False
        numbers = [self._number(value) for value in values]
        if None in numbers:
            return False
        self.meanings.update(zip(names, (Number(repr(n)) for n in numbers), strict=True))
        return True

    def _number(self, value: ast.expr) -> float | None:
        if not isinstance(value, ast.Tuple | ast.List | ast.Dict):
            with suppress(UserError):
                return number_in(self.rewriter.visit(deepcopy(value)))
        return None

    def _take_formulas(self, functions: list[ast.FunctionDef]) -> None:
        """Finds the functions to inline, each after those that it calls."""
        waiting = {node.name: node for node in functions if self.bindings[node.name] == 1}

        def take(node: ast.FunctionDef) -> None:
            given = node.args
            if node.decorator_list or given.vararg or given.kwarg or given.kwonlyargs:
                return
            match list(syntax.without_types(node.body)):
                case [ast.Return(ast.expr() as value)] if suits_formula(value):
                    for part in ast.walk(value):
                        if isinstance(part, ast.Name) and part.id in waiting:
                            take(waiting.pop(part.id))
                    with suppress(UserError):
                        self._take_formula(node.name, given.posonlyargs + given.args, value)

        while waiting:
            take(waiting.pop(next(iter(waiting))))

    def _take_formula(self, name: str, parameters: list[ast.arg], value: ast.expr) -> None:
        scope = Scope({parameter.arg: str(index) for index, parameter in enumerate(parameters)})
        with self.scopes.inside(scope):
            tree = self.rewriter.visit(deepcopy(value))
        text = ast.unparse(tree)
        reads_rebound = any(spelling in text for spelling in self.scopes.unsteady)
        if suits_formula(tree) and not reads_rebound:
            # The text of parameter "0" is that of the number, so the comparison needs the dump.
            formula = Formula(len(parameters), text + ast.dump(tree), tree)
            self.meanings[name] = Global(self._symbol(name), formula=formula)

    def _statement(self, node: ast.stmt) -> Statement:
        names = syntax.bound_names([node], self.rewriter.has_walrus)
        symbols = [self._symbol(name) for name in names]
        statement = Statement(self.module.name, symbols, self._is_droppable(node))
        self.rewriter.lazy_imports = statement.lazy_imports
        try:
            (node,) = self.rewriter.block([node])
        except UserError as error:
            statement.refusal = str(error)
            return statement
        statement.tree, statement.text = node, syntax.text_of(node)
        statement.uses = list(dict.fromkeys(marked(GLOBAL, statement.text)))
        return statement

    def _is_droppable(self, node: ast.stmt) -> bool:
        """Whether a statement does nothing but define names."""
        for part in syntax.run_at_import(node):
            called = getattr(part, "decorator_list", [])
            if isinstance(part, ast.Call):
                called = [part.func]
            elif isinstance(part, ast.Attribute | ast.Subscript):
                if not isinstance(part.ctx, ast.Load):
                    return False
            elif isinstance(part, ast.stmt) and not (
                isinstance(part, syntax.Definition | ast.Assign | ast.AnnAssign)
                or syntax.is_idle(part)
            ):
                return False
            if not all(self._is_harmless(getattr(callee, "id", "")) for callee in called):
                return False
        return True

    def _is_harmless(self, callee: str) -> bool:
        if callee in self.meanings:
            return self.meanings[callee] in (CONST, TypeOnly())
        return callee in _HARMLESS_CALLS
