"""The flow analysis's walk over the trees, and its rules for variables and assignments.

Each expression is given its `cell` and its `code`, and an attribute its `site` too.
"""

import ast
from abc import ABC, abstractmethod
from typing import Any

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.library import Library
from sim.compiler.analysis.objects import Objects
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import (
    Atom,
    Builtin,
    Call,
    Cell,
    Code,
    Container,
    Function,
    Instance,
    Site,
    Value,
)
from sim.compiler.symbols import (
    is_global,
    is_local,
    is_member,
    member_symbol,
    outside_symbol,
    source_name,
)
from sim.compiler.trees import children, name_of, parameters


class Targets(ABC):
    def __init__(self, objects: Objects, usage: Usage, classes: dict[ast.ClassDef, Class]) -> None:
        self.objects = objects
        self.classes = classes
        self._library = Library(objects, usage)
        objects.call_builtin = self._library.call
        # By node, and whether it is that node as a top-level statement.
        self.codes: dict[tuple[ast.AST, bool], Code] = {}
        # The `with` statements whose `__exit__` may be the program's, and so may catch errors.
        self.own_managers: set[ast.AST] = set()
        # The functions whose bodies are still to be read, each with its class and its method.
        self.unread: dict[Function, tuple[list[ast.stmt], Class | None, Any]] = {}
        # Where the walk is.
        self.code = objects.outside_code
        self.function: Function | None = None
        self.method: ast.FunctionDef | None = None
        self.owner: Class | None = None

    def evaluate(self, node: Any) -> Cell:
        cell: Cell = getattr(self, f"_of_{type(node).__name__}", self._of_other)(node)
        node.cell, node.code = cell, self.code
        self.code.cells.append(cell)
        return cell

    def variable(self, symbol: str) -> Cell:
        if is_local(symbol):
            return self.objects.variables[symbol]
        if is_global(symbol):
            self.code.globals.add(symbol)
            return self.objects.variables[symbol]
        if is_member(symbol) and self.owner:
            return self.objects.member(self.owner, source_name(symbol))
        return Cell(Builtin(symbol))

    def store_variable(self, symbol: str, value: Cell) -> None:
        self.objects.link(value, self.variable(symbol))

    def store(self, target: Any, value: Cell, is_evaluated: bool = False) -> None:
        def cell_of(part: Any) -> Cell:
            return part.cell if is_evaluated else self.evaluate(part)

        if isinstance(target, ast.Name):
            self.store_variable(target.id, value)
        elif isinstance(target, ast.Attribute):
            site = Site(target.attr, cell_of(target.value), self.code, is_store=True)
            site.is_on_self = name_of(target.value) == self._self() != ""
            if self.function and self.function.node is self.method and site.is_on_self:
                site.is_initial = self.method.name == member_symbol(CONSTRUCTOR)
            self.objects.write(site, value)
            target.site = site  # type: ignore[attr-defined]
        elif isinstance(target, ast.Subscript):
            self._store_item(target, cell_of(target.value), cell_of(target.slice), value)
        elif isinstance(target, ast.Starred):
            self.store(target.value, self.objects.made(Container(self.objects.join([value]))))
        else:
            self._unpack(target.elts, value)

    def _self(self) -> str:
        return next((one.arg for one in parameters(self.method)), "") if self.method else ""

    def _unpack(self, targets: list[ast.expr], whole: Cell) -> None:
        objects, parts, loose = self.objects, [Cell() for _ in targets], Cell()
        has_star = any(isinstance(target, ast.Starred) for target in targets)

        def unpack(value: Value) -> None:
            if not isinstance(value, Container) or value.slots is None or has_star:
                objects.add(loose, value)
            elif len(value.slots) == len(parts):
                for slot, part in zip(value.slots, parts, strict=True):
                    objects.link(slot, part)

        objects.each(whole, unpack)
        elements = objects.elements(loose, self.code)
        for target, part in zip(targets, parts, strict=True):
            objects.link(elements, part)
            self.store(target, part)

    def _store_item(self, node: ast.Subscript, owners: Cell, index: Cell, value: Cell) -> None:
        objects, code = self.objects, self.code
        items = objects.elements(value, code) if isinstance(node.slice, ast.Slice) else value

        def store(owner: Value) -> None:
            if isinstance(owner, Container) and owner.slots is None:
                objects.mutated.add(owner)
                for cell in [items, index] if owner.is_hashed else [items]:
                    objects.link(cell, owner.items)
            elif isinstance(owner, Instance):
                objects.call_method(owner, "__setitem__", Call(code, [index, value]))
                objects.call_method(owner, "__delitem__", Call(code, [index]))
            elif isinstance(owner, Atom):
                objects.mutated.add(owner)
            elif foreign := objects.as_foreign(owner):
                objects.call_outside(foreign, Call(code, [index, value]))
                objects.link(objects.join([index, items]), foreign.as_container.items)

        objects.each(owners, store)

    def _of_other(self, node: ast.expr) -> Cell:
        """A comparison, `not`, a sign or a slice."""
        parts = [self.evaluate(child) for child in children(node)]
        if isinstance(node, ast.Slice):
            return self.objects.join([Cell(self.objects.foreign(outside_symbol("slice"))), *parts])
        return self.objects.operated(*parts)

    @abstractmethod
    def define(self, node: ast.FunctionDef | ast.Lambda) -> Function: ...
