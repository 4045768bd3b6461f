"""Translates statements: drops what only a PC needs, and keeps track of scopes."""

import ast
from collections.abc import Container, Iterator
from typing import NoReturn

from sim.build.expressions import Expressions
from sim.build.model import BUILTIN, GLOBAL, LAZY_IMPORT, MARK, LazyImport, Shape, TypeOnly, mark
from sim.build.scopes import Scope, Scopes, local_spelling
from sim.build.syntax import (
    Definition,
    Import,
    bound_names,
    declared_attributes,
    statements_in,
    without_types,
)

TYPING_MODULES = ("__future__", "typing", "collections.abc")
# The symbol of a base that only running the code would tell.
UNKNOWN = ":"
_BLOCKS = ("body", "orelse", "finalbody")


def imported(
    node: Import, scopes: Scopes, program: Container[str]
) -> Iterator[tuple[str, str, str | None]]:
    """For each name that an import binds: that name, the module, and the module's member."""
    for alias in node.names:
        local = alias.asname or alias.name
        if isinstance(node, ast.Import):
            if "." in local:
                package, _, name = local.rpartition(".")
                raise scopes.refuse(node.lineno, f"write `from {package} import {name}`")
            yield local, alias.name, None
        elif node.level or not node.module:
            raise scopes.refuse(node.lineno, "an import must give the module's full name")
        elif local == "*":
            raise scopes.refuse(node.lineno, "`import *` hides which names are used; list them")
        elif f"{node.module}.{alias.name}" in program:
            yield local, f"{node.module}.{alias.name}", None
        else:
            yield local, node.module, alias.name


def is_ours(module: str, program: Container[str]) -> bool:
    return module.partition(".")[0] in program


class Statements(Expressions):
    def __init__(self, scopes: Scopes, program: Container[str], has_walrus: bool) -> None:
        super().__init__(scopes)
        self.program = program
        self.has_walrus = has_walrus
        self.lazy_imports: list[LazyImport] = []

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for node in without_types(body):
            result += self._imports(node) if isinstance(node, Import) else [self.visit(node)]
        return result or [ast.copy_location(ast.Pass(), node) for node in body[:1]]

    def _visit_compound(self, node: ast.stmt | ast.ExceptHandler) -> ast.AST:
        for name, part in ast.iter_fields(node):
            if name in _BLOCKS:
                setattr(node, name, self.block(part))
            elif isinstance(part, list):
                setattr(node, name, [self.visit(item) for item in part])
            elif isinstance(part, ast.AST):
                setattr(node, name, self.visit(part))
            elif name == "name" and part:
                setattr(node, name, self.scopes.store(part, node.lineno))
        return node

    visit_If = visit_For = visit_While = visit_With = _visit_compound
    visit_Try = visit_ExceptHandler = _visit_compound

    def _visit_unsupported(self, node: ast.stmt | ast.expr) -> NoReturn:
        kind = type(node).__name__
        word = {"Match": "match", "TryStar": "except*"}.get(kind, "async")
        raise self.scopes.refuse(node.lineno, f"`{word}` cannot be built for the board")

    visit_AsyncFunctionDef = visit_AsyncFor = visit_AsyncWith = _visit_unsupported
    visit_Await = visit_Match = visit_TryStar = _visit_unsupported

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        # The value first: in a class, `size = size` reads the global.
        node.value = self.visit(node.value)
        node.targets = [self.visit(target) for target in node.targets]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.returns = None
        own = list(statements_in(node.body))
        inner = [child.name for child in own if isinstance(child, Definition)]
        bound = list(bound_names(node.body, self.has_walrus))
        scope = self.function_scope(node.args, bound, inner)
        for child in own:
            if isinstance(child, ast.Nonlocal):
                for name in child.names:
                    scope.spellings.pop(name, None)
        with self.scopes.inside(scope):
            # Before the body, as an inner function may come before the import that it uses.
            for child in own:
                if isinstance(child, Import):
                    self._declare(child, scope)
            if any(isinstance(part, ast.Nonlocal) for part in _inner_parts(own)):
                self.scopes.unsteady.update(s for s in scope.spellings.values() if type(s) is str)
            node.body = self.block(node.body)
        node.name = self.scopes.store(node.name, node.lineno)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        if any(ast.unparse(base).endswith(("Error", "Exception")) for base in node.bases):
            self.words.exceptions.add(f"{self.scopes.module.name}:{node.name}")
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.bases = [self.visit(base) for base in node.bases]
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        self._note_shape(node)
        with self.scopes.inside(Scope(is_class=True)):
            node.body = self.block(node.body)
        # The compiler puts these in every class's table, where they only take room.
        unused: list[ast.expr] = [ast.Name(n, ast.Del()) for n in ("__module__", "__qualname__")]
        node.body.insert(0, ast.copy_location(ast.Delete(unused), node))
        node.name = self.scopes.store(node.name, node.lineno)
        return node

    def _note_shape(self, node: ast.ClassDef) -> None:
        module = self.scopes.module
        symbol = f"{module.name}:{node.lineno if self.scopes.stack else node.name}"
        shape = module.shapes.setdefault(symbol, Shape())
        shape.attributes.update(declared_attributes(node))
        shape.shared.update(bound_names(node.body))
        for base in node.bases:
            found = MARK.fullmatch(getattr(base, "id", ""))
            shape.bases.append(found[2] if found and found[1] in (GLOBAL, BUILTIN) else UNKNOWN)

    def visit_Global(self, node: ast.Global) -> ast.stmt:
        if self.scopes.stack:
            self.scopes.stack[-1].declared_global.update(node.names)
        return self._visit_declaration(node)

    def _visit_declaration(self, node: ast.Global | ast.Nonlocal) -> ast.stmt:
        node.names = [self.scopes.store(name, node.lineno) for name in node.names]
        return node

    visit_Nonlocal = _visit_declaration

    def _declare(self, node: Import, scope: Scope) -> None:
        """Notes the names that an import in a function binds to something other than a value."""
        for local, module, name in imported(node, self.scopes, self.program):
            if module in TYPING_MODULES:
                scope.spellings[local] = TypeOnly()
            elif name is None and is_ours(module, self.program):
                known = scope.spellings[local]
                if isinstance(known, LazyImport) and known.module == module:
                    continue
                if isinstance(known, LazyImport):
                    raise self.scopes.refuse(node.lineno, f"{local} names two modules")
                scope.spellings[local] = LazyImport(module, node.lineno)

    def _imports(self, node: Import) -> list[ast.stmt]:
        """An import in a function or a block. Those at the top level never come here."""
        result: list[ast.stmt] = []
        for local, module, name in imported(node, self.scopes, self.program):
            if is_ours(module, self.program):
                self.lazy_imports.append(self._lazy_import(local, module, name, node.lineno))
                place = ast.Name(mark(LAZY_IMPORT, str(len(self.lazy_imports) - 1)), ast.Load())
                result.append(ast.Expr(place))
            elif module not in TYPING_MODULES:
                alias = ast.alias(name or module, self.scopes.store(local, node.lineno))
                result.append(ast.ImportFrom(module, [alias], 0) if name else ast.Import([alias]))
        return [ast.copy_location(statement, node) for statement in result]

    def _lazy_import(self, local: str, module: str, name: str | None, line: int) -> LazyImport:
        found = self.scopes.find(local)
        if module not in self.program:
            raise self.scopes.refuse(line, f"there is no module {module}")
        if isinstance(found, LazyImport) and name is None:
            return found
        if found != local_spelling(local) or name is None:
            cause = f"import {module} at the top level outside any block, or into a plain local"
            raise self.scopes.refuse(line, cause)
        return LazyImport(module, line, {local_spelling(local): name})


def _inner_parts(own: list[ast.stmt]) -> Iterator[ast.AST]:
    for node in own:
        if isinstance(node, Definition):
            yield from ast.walk(node)
