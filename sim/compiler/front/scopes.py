"""Replaces each name in a module by its symbol, following Python's rules of scope."""

import ast
from collections import ChainMap
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from sim.compiler.front.modules import Import, Source, Sources, bound_in
from sim.compiler.program import Fetch
from sim.compiler.symbols import (
    is_global,
    is_module,
    local_symbol,
    member_symbol,
    module_of,
    outside_symbol,
)
from sim.compiler.trees import (
    COMPREHENSIONS,
    assign,
    at,
    become,
    bound_by,
    children,
    header,
    load,
    parameters,
    walk_scope,
)

_IN_CLASSES = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AugAssign, ast.Expr)
_CONST = outside_symbol("micropython", "const")


@dataclass
class _Scope:
    # The locals of this function and those around it. None stands for a global.
    variables: ChainMap[str, str | None] = field(default_factory=ChainMap)
    is_function: bool = False
    # In a class's body: all its members, and those that are bound so far.
    members: frozenset[str] = frozenset()
    bound: set[str] = field(default_factory=set)


class Resolver:
    def __init__(self, sources: Sources, source: Source, scope_numbers: Iterator[int]) -> None:
        self._sources = sources
        self._source = source
        self._numbers = scope_numbers
        # For each local that a function imports a module as: that import, and the module.
        self._fetched: dict[str, tuple[Fetch, str]] = {}
        self._fetch_of: dict[ast.expr, Fetch] = {}
        self._imports: dict[ast.AST, list[ast.stmt]] = {}
        # The modules that functions import.
        self.lazy_imports: list[str] = []

    def resolve(self, node: ast.stmt) -> list[ast.stmt]:
        """What a top-level statement becomes."""
        block = [node]
        if isinstance(node, Import):
            node.lineno += self._source.offset
            return self._top_level_import(node)
        self._visit_block(block, _Scope())
        return block

    def _top_level_import(self, node: Import) -> list[ast.stmt]:
        """A name that nothing else binds is only an alias, and needs no statement."""
        result: list[ast.stmt] = []
        for alias in node.names:
            symbol, name = self._sources.imported(self._source, node, alias), str(bound_by(alias))
            if name not in self._source.aliases:
                result.append(assign(node, self._symbol(name, _Scope()), at(node, load(symbol))))
        return result

    def _symbol(self, name: str, scope: _Scope, is_store: bool = False) -> str:
        if name in scope.members:
            if is_store or name in scope.bound:
                return member_symbol(name)
        elif local := scope.variables.get(name):
            return local
        return self._sources.meaning(self._source, name) or name

    def _visit_block(self, block: list[Any], scope: _Scope) -> None:
        result: list[ast.stmt] = []
        for node in block:
            if isinstance(node, Import):
                result += self._imports.get(node) or self._inner_import(node, scope)
            elif not isinstance(node, ast.Global):
                self._visit(node, scope)
                result.append(node)
        block[:] = result

    def _visit(self, node: Any, scope: _Scope) -> None:
        if hasattr(node, "lineno"):
            node.lineno += self._source.offset
        kind = type(node)
        if kind is ast.Name:
            if node.id == "__name__" and node.id not in self._source.bindings:
                become(node, at(node, ast.Constant(self._source.module.name)))
            else:
                node.id = self._symbol(node.id, scope, type(node.ctx) is not ast.Load)
                if node.id in self._fetched:
                    self._fetch_of[node], node.id = self._fetched[node.id]
        elif kind is ast.Attribute:
            self._visit(node.value, scope)
            self._attribute_of_module(node)
        elif kind is ast.FunctionDef or kind is ast.Lambda:
            self._function(node, scope)
        elif kind is ast.ClassDef:
            self._class(node, scope)
        elif kind in COMPREHENSIONS:
            self._comprehension(node, scope)
        elif kind is ast.Nonlocal:
            node.names = [self._symbol(name, scope) for name in node.names]
        elif isinstance(node, ast.stmt | ast.ExceptHandler):
            self._statement(node, scope)
        else:
            for child in children(node):
                self._visit(child, scope)
            if kind is ast.Call and getattr(node.func, "id", "") == _CONST and node.args:
                become(node, node.args[0])

    def _statement(self, node: Any, scope: _Scope) -> None:
        for child in children(node):
            if not isinstance(child, ast.stmt):
                self._visit(child, scope)
        for block in ("body", "orelse", "finalbody"):
            self._visit_block(getattr(node, block, []), scope)
        if isinstance(node, ast.ExceptHandler) and node.name:
            node.name = self._symbol(node.name, scope)

    def _attribute_of_module(self, node: ast.Attribute) -> None:
        """Makes a plain variable of `module.name`."""
        owner = getattr(node.value, "id", "")
        if not (is_global(owner) and is_module(owner)):
            return
        if not isinstance(node.ctx, ast.Load):
            cause = "only a module itself may assign its globals. Call a function of that module"
            raise self._source.refusal(node, cause)
        symbol = self._sources.attribute(self._source, node, module_of(owner), node.attr)
        if fetch := self._fetch_of.get(node.value):
            local = local_symbol(f"{module_of(owner)}.{node.attr}", f"at{fetch.lineno}")
            if local not in (alias.asname for alias in fetch.names):
                fetch.names.append(ast.alias(symbol, local))
            symbol = local
        become(node, at(node, load(symbol)))

    def _function(self, node: ast.FunctionDef | ast.Lambda, outer: _Scope) -> None:
        for part in header(node):
            self._visit(part, outer)
        body: list[Any] = [node.body] if isinstance(node, ast.Lambda) else node.body
        nodes = walk_scope(body)
        names = [parameter.arg for parameter in parameters(node)] + bound_in(body)
        scope = self._inner_scope(names, outer)
        scope.is_function = True
        for found in nodes:
            if isinstance(found, ast.Global):
                scope.variables.update(dict.fromkeys(found.names))
            elif isinstance(found, ast.Nonlocal):
                scope.variables.update({name: outer.variables.get(name) for name in found.names})
        for parameter in parameters(node):
            parameter.arg = self._symbol(parameter.arg, scope)
        # Imports come first, since a use may stand above its import.
        for found in nodes:
            if isinstance(found, Import):
                self._imports[found] = self._inner_import(found, scope, names)
        self._visit_block(body, scope)
        if isinstance(node, ast.FunctionDef):
            node.name = self._symbol(node.name, outer, is_store=True)

    def _inner_scope(self, names: list[str], outer: _Scope) -> _Scope:
        number = next(self._numbers)
        variables = outer.variables.new_child({name: local_symbol(name, number) for name in names})
        return _Scope(variables, outer.is_function)

    def _class(self, node: ast.ClassDef, outer: _Scope) -> None:
        for part in [*header(node), *node.keywords]:
            self._visit(part, outer)
        scope = _Scope(outer.variables, members=frozenset(bound_in(node.body)))
        for member in node.body:
            if not isinstance(member, _IN_CLASSES):
                cause = "a class's body may only define and assign. Move this out of the class"
                raise self._source.refusal(member, cause)
            names = bound_in([member])
            self._visit(member, scope)
            scope.bound.update(names)
        node.name = self._symbol(node.name, outer, is_store=True)

    def _comprehension(self, node: Any, outer: _Scope) -> None:
        first = node.generators[0]
        self._visit(first.iter, outer)
        scope = self._inner_scope(bound_in([loop.target for loop in node.generators]), outer)
        for part in children(node):
            for inner in [first.target, *first.ifs] if part is first else [part]:
                self._visit(inner, scope)

    def _inner_import(
        self, node: Import, scope: _Scope, bindings: list[str] | None = None
    ) -> list[ast.stmt]:
        """An import in a function, which has these `bindings`, or in a top-level block."""
        node.lineno += self._source.offset
        result: list[ast.stmt] = []
        for alias in node.names:
            symbol = self._sources.imported(self._source, node, alias)
            name = str(bound_by(alias))
            single = copy(node)
            single.names = [alias]
            module = next(self._sources.loaded_by(self._source, single), None)
            variable = self._symbol(name, scope)
            if not module:
                alias.asname = variable
                result.append(single)
                continue
            if bindings is None or is_global(variable):
                cause = (
                    "import the program's own modules at the top level, or as a function's local"
                )
                raise self._source.refusal(node, cause)
            self.lazy_imports.append(module)
            fetch = at(node, Fetch.of(module))
            if not (is_global(symbol) and is_module(symbol)):
                fetch.names.append(ast.alias(symbol, variable))
            elif bindings.count(name) == 1:
                self._fetched[variable] = fetch, symbol
            else:
                cause = f"this function binds {name} more than once, and a module is not a value"
                advice = f"Import its names, as in `from {module} import …`"
                raise self._source.refusal(node, f"{cause}. {advice}")
            result.append(fetch)
        return result
