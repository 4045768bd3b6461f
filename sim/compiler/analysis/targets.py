"""The flow analysis's rules for the targets of assignments."""

import ast
from collections.abc import Callable
from typing import Any

from sim.compiler.analysis.classes import CONSTRUCTOR
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.position import Position
from sim.compiler.analysis.rules import Rules
from sim.compiler.analysis.values import Atom, Call, Container, Instance, Site, Value, ValueSet
from sim.compiler.symbols import member_symbol
from sim.compiler.trees import name_of


class Targets:
    def __init__(
        self,
        rules: Rules,
        position: Position,
        findings: Findings,
        evaluate: Callable[[ast.expr], ValueSet],
    ) -> None:
        self._solver = rules.solver
        self._state = rules.state
        self._members = rules.members
        self._calls = rules.calls
        self._protocols = rules.protocols
        self._at = position
        self._findings = findings
        self._evaluate = evaluate

    def store(self, target: Any, value: ValueSet, is_evaluated: bool = False) -> None:
        def value_set_of(part: Any) -> ValueSet:
            return self._findings.held[part] if is_evaluated else self._evaluate(part)

        if isinstance(target, ast.Name):
            self._at.store_variable(target.id, value)
        elif isinstance(target, ast.Attribute):
            site = Site(target.attr, value_set_of(target.value), self._at.code, is_store=True)
            site.is_on_self = name_of(target.value) == self._at.self_symbol() != ""
            if self._at.function and self._at.function.node is self._at.method and site.is_on_self:
                site.is_initial = self._at.method.name == member_symbol(CONSTRUCTOR)
            self._members.write(site, value)
            self._findings.sites[target] = site
        elif isinstance(target, ast.Subscript):
            self._store_item(target, value_set_of(target.value), value_set_of(target.slice), value)
        elif isinstance(target, ast.Starred):
            self.store(target.value, self._state.made(Container(self._solver.join([value]))))
        else:
            self._unpack(target.elts, value)

    def _unpack(self, targets: list[ast.expr], whole: ValueSet) -> None:
        parts, loose = [ValueSet() for _ in targets], ValueSet()
        has_star = any(isinstance(target, ast.Starred) for target in targets)

        def unpack(value: Value) -> None:
            if not isinstance(value, Container) or value.slots is None or has_star:
                self._solver.add(loose, value)
            elif len(value.slots) == len(parts):
                for slot, part in zip(value.slots, parts, strict=True):
                    self._solver.link(slot, part)

        self._solver.each(whole, unpack)
        elements = self._protocols.elements(loose, self._at.code)
        for target, part in zip(targets, parts, strict=True):
            self._solver.link(elements, part)
            self.store(target, part)

    def _store_item(
        self, node: ast.Subscript, owners: ValueSet, index: ValueSet, value: ValueSet
    ) -> None:
        code = self._at.code
        items = (
            self._protocols.elements(value, code) if isinstance(node.slice, ast.Slice) else value
        )

        def store(owner: Value) -> None:
            if isinstance(owner, Container) and owner.slots is None:
                self._state.mutated.add(owner)
                for value_set in [items, index] if owner.is_hashed else [items]:
                    self._solver.link(value_set, owner.items)
            elif isinstance(owner, Instance):
                self._calls.call_method(owner, "__setitem__", Call(code, [index, value]))
                self._calls.call_method(owner, "__delitem__", Call(code, [index]))
            elif isinstance(owner, Atom):
                self._state.mutated.add(owner)
            elif foreign := self._state.as_foreign(owner):
                self._state.call_outside(foreign, Call(code, [index, value]))
                self._solver.link(self._solver.join([index, items]), foreign.as_container.items)

        self._solver.each(owners, store)
