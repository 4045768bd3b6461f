"""The flow analysis's rules for expressions."""

import ast
from dataclasses import replace
from typing import Any

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.definitions import Definitions
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.position import Position
from sim.compiler.analysis.rules import Rules
from sim.compiler.analysis.targets import Targets
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Call,
    Code,
    Container,
    Foreign,
    Generator,
    Instance,
    Site,
    Value,
    ValueSet,
)
from sim.compiler.symbols import outside_symbol
from sim.compiler.trees import children, is_literal, name_of

_OF_SEQUENCES = (ast.Add, ast.Mult)
_OF_SETS = (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)


class Expressions:
    def __init__(self, rules: Rules, position: Position, findings: Findings) -> None:
        self._solver = rules.solver
        self._state = rules.state
        self._members = rules.members
        self._calls = rules.calls
        self._protocols = rules.protocols
        self._library = rules.library
        self._at = position
        self._findings = findings
        self.targets = Targets(rules, position, findings, self.evaluate)
        self.definitions = Definitions(rules, position, findings, self.evaluate)

    def evaluate(self, node: Any) -> ValueSet:
        value_set: ValueSet = getattr(self, f"_of_{type(node).__name__}", self._of_other)(node)
        self._findings.held[node] = value_set
        self._findings.code_around[node] = self._at.code
        self._at.code.value_sets.append(value_set)
        return value_set

    def _of_other(self, node: ast.expr) -> ValueSet:
        """A comparison, `not`, a sign or a slice."""
        parts = [self.evaluate(child) for child in children(node)]
        if isinstance(node, ast.Slice):
            return self._solver.join(
                [ValueSet(self._state.foreign(outside_symbol("slice"))), *parts]
            )
        return self._protocols.operated(*parts)

    def _of_Constant(self, node: ast.Constant) -> ValueSet:
        return ValueSet() if node.value is None else self._state.plain

    def _of_Name(self, node: ast.Name) -> ValueSet:
        return self._at.variable(node.id)

    def _of_NamedExpr(self, node: ast.NamedExpr) -> ValueSet:
        value = self.evaluate(node.value)
        self.targets.store(node.target, value)
        return value

    def _of_BoolOp(self, node: ast.BoolOp) -> ValueSet:
        return self._solver.join([self.evaluate(value) for value in node.values])

    def _of_IfExp(self, node: ast.IfExp) -> ValueSet:
        self.evaluate(node.test)
        return self._solver.join([self.evaluate(node.body), self.evaluate(node.orelse)])

    def _of_Lambda(self, node: ast.Lambda) -> ValueSet:
        return self._state.made(self.definitions.define(node))

    def _of_Starred(self, node: ast.Starred) -> ValueSet:
        return self._protocols.elements(self.evaluate(node.value), self._at.code)

    def _of_Tuple(self, node: ast.Tuple) -> ValueSet:
        slots = [self.evaluate(item) for item in node.elts]
        if is_literal(node):
            return self._state.plain
        has_star = any(isinstance(item, ast.Starred) for item in node.elts)
        return self._state.made(Container(self._solver.join(slots), None if has_star else slots))

    def _of_List(self, node: ast.List | ast.Set | ast.Dict) -> ValueSet:
        items = self._solver.join([self.evaluate(item) for item in children(node)])
        return self._state.made(Container(items, is_hashed=not isinstance(node, ast.List)))

    _of_Set = _of_Dict = _of_List

    def _of_ListComp(self, node: Any) -> ValueSet:
        outer = self._at.code
        first = self.evaluate(node.generators[0].iter)
        if isinstance(node, ast.GeneratorExp):
            self._at.code = self._at.codes[node, False] = Code(node, value_sets=[first])
        for loop in node.generators:
            iterable = first if loop is node.generators[0] else self.evaluate(loop.iter)
            self.targets.store(loop.target, self._protocols.elements(iterable, self._at.code))
            for test in loop.ifs:
                self.evaluate(test)
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        items = self._solver.join([self.evaluate(part) for part in parts])
        inner, self._at.code = self._at.code, outer
        if inner is not outer:
            outer.creates.append(Generator(inner, items))
            return self._state.made(outer.creates[-1])
        return self._state.made(Container(items, is_hashed=not isinstance(node, ast.ListComp)))

    _of_SetComp = _of_DictComp = _of_GeneratorExp = _of_ListComp

    def _of_Yield(self, node: ast.Yield | ast.YieldFrom) -> ValueSet:
        own = self._at.function and self._at.function.generator or Generator(self._at.code)
        value = self.evaluate(node.value) if node.value else ValueSet()
        if isinstance(node, ast.Yield):
            self._solver.link(value, own.items)
            return own.sent

        def delegate(inner: Value) -> None:
            if isinstance(inner, Generator):
                self._solver.link(own.sent, inner.sent)
            elif isinstance(inner, Instance):
                self._solver.link(
                    self._solver.join([ValueSet(inner), own.sent]), self._state.escaped
                )
            elif isinstance(inner, Foreign):
                self._solver.link(own.sent, inner.takes)

        self._solver.each(value, delegate)
        self._solver.link(self._protocols.elements(value, self._at.code), own.items)
        return self._state.errors.gives

    _of_YieldFrom = _of_Yield

    def _of_BinOp(self, node: ast.BinOp) -> ValueSet:
        return self._operate(node, self.evaluate(node.left), self.evaluate(node.right))

    def _operate(
        self, node: ast.BinOp | ast.AugAssign, left: ValueSet, right: ValueSet
    ) -> ValueSet:
        kind = type(node.op)
        result = self._protocols.operated(left, right)
        has_number = left is self._state.plain or right is self._state.plain
        if kind not in _OF_SEQUENCES and (kind not in _OF_SETS or has_number):
            return result
        code, made = self._at.code, Container(is_hashed=kind in _OF_SETS)

        def combine(operand: Value) -> None:
            if isinstance(operand, Atom) or self._state.as_foreign(operand):
                self._solver.add(result, operand)
            elif isinstance(operand, Container) and operand.is_hashed == made.is_hashed:
                if made not in result.values:
                    self._solver.link(self._state.made(made), result)
                    if kind is not ast.Mult:
                        self._solver.link(
                            self._protocols.elements(self._solver.join([left, right]), code),
                            made.items,
                        )
                self._solver.link(operand.items, made.items)

        self._solver.each(left, combine)
        self._solver.each(right, combine)
        return result

    def operate_in_place(self, node: ast.AugAssign, old: ValueSet, operand: ValueSet) -> ValueSet:
        code = self._at.code

        def extend(target: Value) -> None:
            if isinstance(target, Container) and target.slots is None:
                self._state.mutated.add(target)
                self._solver.link(self._protocols.elements(operand, code), target.items)
            elif isinstance(target, Atom):
                self._state.mutated.add(target)
            elif foreign := self._state.as_foreign(target):
                self._solver.link(
                    self._protocols.elements(operand, code), foreign.as_container.items
                )

        if isinstance(node.op, (*_OF_SEQUENCES, *_OF_SETS)):
            self._solver.each(old, extend)
        return self._operate(node, old, operand)

    def _of_Subscript(self, node: ast.Subscript) -> ValueSet:
        code, result = self._at.code, ValueSet()
        owners, index = self.evaluate(node.value), self.evaluate(node.slice)
        place = node.slice.value if isinstance(node.slice, ast.Constant) else None
        part = Container()

        def look_up(owner: Value) -> None:
            if isinstance(owner, Container):
                if isinstance(node.slice, ast.Slice):
                    self._solver.link(owner.items, part.items)
                    self._solver.link(self._state.made(part), result)
                elif owner.slots is None or not isinstance(place, int):
                    self._solver.link(owner.items, result)
                elif place < len(owner.slots):
                    self._solver.link(owner.slots[place], result)
            elif isinstance(owner, Instance):
                self._calls.call_method(owner, "__getitem__", Call(code, [index], result))
            elif foreign := self._state.as_foreign(owner):
                self._solver.link(foreign.as_container.items, result)
            elif isinstance(owner, Atom):
                self._solver.add(result, owner if isinstance(node.slice, ast.Slice) else PLAIN)

        self._solver.each(owners, look_up)
        return result

    def _of_Attribute(self, node: Any) -> ValueSet:
        code, result = self._at.code, ValueSet()
        is_super = name_of(getattr(node.value, "func", None)) == "super"
        if is_super:
            given = [self.evaluate(argument) for argument in node.value.args]
            receivers = given[-1] if given else self._state.variables[self._at.self_symbol()]
        else:
            receivers = self.evaluate(node.value)
        site = self._findings.sites[node] = Site(
            node.attr, receivers, code, is_through_super=is_super
        )

        def read_special(receiver: Value) -> None:
            if node.attr == "__dict__":
                fields = ValueSet(PLAIN)
                self._members.reflect(receiver, code, fields, fields)
                self._solver.link(self._state.made(Container(fields, is_hashed=True)), result)
            elif isinstance(receiver, Class):
                self._state.named.add(receiver)

        if node.attr == "__class__":
            self._library.type_of(receivers, result)
        elif node.attr in ("__dict__", "__name__"):
            self._solver.add(result, PLAIN)
            self._solver.each(receivers, read_special)
        else:
            self._members.read(site, result)
        return result

    def _of_Call(self, node: ast.Call) -> ValueSet:
        callees = self.evaluate(node.func)
        call = Call(self._at.code, [], node=node)
        for keyword in node.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                call.keywords[keyword.arg] = value
            else:
                items = self._protocols.elements(value, self._at.code)
                more = [items, self._library.mapped(value, self._at.code)]
                more += filter(None, [call.more_keywords])
                call.more_keywords = self._solver.join(more)
        stars = [place for place, one in enumerate(node.args) if isinstance(one, ast.Starred)]
        call.arguments = [self.evaluate(one) for one in node.args[: min(stars, default=None)]]
        if not stars:
            self._calls.call_each(callees, call)
        elif isinstance(last := node.args[-1], ast.Starred) and stars == [len(node.args) - 1]:
            self._spread(callees, call, self.evaluate(last.value))
        else:
            call.more_arguments = self._solver.join(map(self.evaluate, node.args[stars[0] :]))
            self._calls.call_each(callees, call)
        return call.result

    def _spread(self, callees: ValueSet, call: Call, sequences: ValueSet) -> None:
        """A call that ends in `*sequence`. A tuple's items go each to its own parameter."""
        loose = ValueSet()

        def spread(value: Value) -> None:
            if isinstance(value, Container) and value.slots is not None:
                self._calls.call_each(
                    callees, replace(call, arguments=call.arguments + value.slots)
                )
                return
            if not loose.values:
                more = self._protocols.elements(loose, call.code)
                self._calls.call_each(callees, replace(call, more_arguments=more))
            self._solver.add(loose, value)

        self._solver.each(sequences, spread)
