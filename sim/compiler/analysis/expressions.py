"""The flow analysis's rules for expressions."""

import ast
from dataclasses import replace
from typing import Any

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.targets import Targets
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Call,
    Cell,
    Code,
    Container,
    Foreign,
    Generator,
    Instance,
    Site,
    Value,
)
from sim.compiler.trees import children, is_literal, name_of

_OF_SEQUENCES = (ast.Add, ast.Mult)
_OF_SETS = (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)


class Expressions(Targets):
    def _of_Constant(self, node: ast.Constant) -> Cell:
        return Cell() if node.value is None else self.objects.plain

    def _of_Name(self, node: ast.Name) -> Cell:
        return self.variable(node.id)

    def _of_NamedExpr(self, node: ast.NamedExpr) -> Cell:
        value = self.evaluate(node.value)
        self.store(node.target, value)
        return value

    def _of_BoolOp(self, node: ast.BoolOp) -> Cell:
        return self.objects.join([self.evaluate(value) for value in node.values])

    def _of_IfExp(self, node: ast.IfExp) -> Cell:
        self.evaluate(node.test)
        return self.objects.join([self.evaluate(node.body), self.evaluate(node.orelse)])

    def _of_Lambda(self, node: ast.Lambda) -> Cell:
        return self.objects.made(self.define(node))

    def _of_Starred(self, node: ast.Starred) -> Cell:
        return self.objects.elements(self.evaluate(node.value), self.code)

    def _of_Tuple(self, node: ast.Tuple) -> Cell:
        slots = [self.evaluate(item) for item in node.elts]
        if is_literal(node):
            return self.objects.plain
        has_star = any(isinstance(item, ast.Starred) for item in node.elts)
        return self.objects.made(Container(self.objects.join(slots), None if has_star else slots))

    def _of_List(self, node: ast.List | ast.Set | ast.Dict) -> Cell:
        items = self.objects.join([self.evaluate(item) for item in children(node)])
        return self.objects.made(Container(items, is_hashed=not isinstance(node, ast.List)))

    _of_Set = _of_Dict = _of_List

    def _of_ListComp(self, node: Any) -> Cell:
        outer, objects = self.code, self.objects
        first = self.evaluate(node.generators[0].iter)
        if isinstance(node, ast.GeneratorExp):
            self.code = self.codes[node, False] = Code(node, cells=[first])
        for loop in node.generators:
            iterable = first if loop is node.generators[0] else self.evaluate(loop.iter)
            self.store(loop.target, objects.elements(iterable, self.code))
            for test in loop.ifs:
                self.evaluate(test)
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        items = objects.join([self.evaluate(part) for part in parts])
        inner, self.code = self.code, outer
        if inner is not outer:
            outer.creates.append(Generator(inner, items))
            return objects.made(outer.creates[-1])
        return objects.made(Container(items, is_hashed=not isinstance(node, ast.ListComp)))

    _of_SetComp = _of_DictComp = _of_GeneratorExp = _of_ListComp

    def _of_Yield(self, node: ast.Yield | ast.YieldFrom) -> Cell:
        objects = self.objects
        own = self.function and self.function.generator or Generator(self.code)
        value = self.evaluate(node.value) if node.value else Cell()
        if isinstance(node, ast.Yield):
            objects.link(value, own.items)
            return own.sent

        def delegate(inner: Value) -> None:
            if isinstance(inner, Generator):
                objects.link(own.sent, inner.sent)
            elif isinstance(inner, Instance):
                objects.link(objects.join([Cell(inner), own.sent]), objects.escaped)
            elif isinstance(inner, Foreign):
                objects.link(own.sent, inner.takes)

        objects.each(value, delegate)
        objects.link(objects.elements(value, self.code), own.items)
        return objects.errors.gives

    _of_YieldFrom = _of_Yield

    def _of_BinOp(self, node: ast.BinOp) -> Cell:
        return self._operate(node, self.evaluate(node.left), self.evaluate(node.right))

    def _operate(self, node: ast.BinOp | ast.AugAssign, left: Cell, right: Cell) -> Cell:
        objects, kind = self.objects, type(node.op)
        result = objects.operated(left, right)
        has_number = left is objects.plain or right is objects.plain
        if kind not in _OF_SEQUENCES and (kind not in _OF_SETS or has_number):
            return result
        code, made = self.code, Container(is_hashed=kind in _OF_SETS)

        def combine(operand: Value) -> None:
            if isinstance(operand, Atom) or objects.as_foreign(operand):
                objects.add(result, operand)
            elif isinstance(operand, Container) and operand.is_hashed == made.is_hashed:
                if made not in result.values:
                    objects.link(objects.made(made), result)
                    if kind is not ast.Mult:
                        objects.link(
                            objects.elements(objects.join([left, right]), code), made.items
                        )
                objects.link(operand.items, made.items)

        objects.each(left, combine)
        objects.each(right, combine)
        return result

    def operate_in_place(self, node: ast.AugAssign, old: Cell, operand: Cell) -> Cell:
        objects, code = self.objects, self.code

        def extend(target: Value) -> None:
            if isinstance(target, Container) and target.slots is None:
                objects.mutated.add(target)
                objects.link(objects.elements(operand, code), target.items)
            elif isinstance(target, Atom):
                objects.mutated.add(target)
            elif foreign := objects.as_foreign(target):
                objects.link(objects.elements(operand, code), foreign.as_container.items)

        if isinstance(node.op, (*_OF_SEQUENCES, *_OF_SETS)):
            objects.each(old, extend)
        return self._operate(node, old, operand)

    def _of_Subscript(self, node: ast.Subscript) -> Cell:
        objects, code, result = self.objects, self.code, Cell()
        owners, index = self.evaluate(node.value), self.evaluate(node.slice)
        place = node.slice.value if isinstance(node.slice, ast.Constant) else None
        part = Container()

        def look_up(owner: Value) -> None:
            if isinstance(owner, Container):
                if isinstance(node.slice, ast.Slice):
                    objects.link(owner.items, part.items)
                    objects.link(objects.made(part), result)
                elif owner.slots is None or not isinstance(place, int):
                    objects.link(owner.items, result)
                elif place < len(owner.slots):
                    objects.link(owner.slots[place], result)
            elif isinstance(owner, Instance):
                objects.call_method(owner, "__getitem__", Call(code, [index], result))
            elif foreign := objects.as_foreign(owner):
                objects.link(foreign.as_container.items, result)
            elif isinstance(owner, Atom):
                objects.add(result, owner if isinstance(node.slice, ast.Slice) else PLAIN)

        objects.each(owners, look_up)
        return result

    def _of_Attribute(self, node: Any) -> Cell:
        objects, code, result = self.objects, self.code, Cell()
        is_super = name_of(getattr(node.value, "func", None)) == "super"
        if is_super:
            given = [self.evaluate(argument) for argument in node.value.args]
            receivers = given[-1] if given else objects.variables[self._self()]
        else:
            receivers = self.evaluate(node.value)
        node.site = Site(node.attr, receivers, code, is_through_super=is_super)

        def read_special(receiver: Value) -> None:
            if node.attr == "__dict__":
                fields = Cell(PLAIN)
                objects.reflect(receiver, code, fields, fields)
                objects.link(objects.made(Container(fields, is_hashed=True)), result)
            elif isinstance(receiver, Class):
                objects.named.add(receiver)

        if node.attr == "__class__":
            self._library.type_of(receivers, result)
        elif node.attr in ("__dict__", "__name__"):
            objects.add(result, PLAIN)
            objects.each(receivers, read_special)
        else:
            objects.read(node.site, result)
        return result

    def _of_Call(self, node: ast.Call) -> Cell:
        objects = self.objects
        callees = self.evaluate(node.func)
        call = Call(self.code, [], node=node)
        for keyword in node.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                call.keywords[keyword.arg] = value
            else:
                items = objects.elements(value, self.code)
                more = [items, self._library.mapped(value, self.code)]
                more += filter(None, [call.more_keywords])
                call.more_keywords = objects.join(more)
        stars = [place for place, one in enumerate(node.args) if isinstance(one, ast.Starred)]
        call.arguments = [self.evaluate(one) for one in node.args[: min(stars, default=None)]]
        if not stars:
            objects.call_each(callees, call)
        elif isinstance(last := node.args[-1], ast.Starred) and stars == [len(node.args) - 1]:
            self._spread(callees, call, self.evaluate(last.value))
        else:
            call.more_arguments = objects.join(map(self.evaluate, node.args[stars[0] :]))
            objects.call_each(callees, call)
        return call.result

    def _spread(self, callees: Cell, call: Call, sequences: Cell) -> None:
        """A call that ends in `*sequence`. A tuple's items go each to its own parameter."""
        objects, loose = self.objects, Cell()

        def spread(value: Value) -> None:
            if isinstance(value, Container) and value.slots is not None:
                objects.call_each(callees, replace(call, arguments=call.arguments + value.slots))
                return
            if not loose.values:
                more = objects.elements(loose, call.code)
                objects.call_each(callees, replace(call, more_arguments=more))
            objects.add(loose, value)

        objects.each(sequences, spread)
