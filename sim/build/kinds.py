"""Tells what kind of object an expression gives, from annotations and constructor calls.

It trusts the annotations, which mypy checks. None always means that the kind is not known.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sim.build.attributes import with_ancestors
from sim.build.bindings import Binding, Frame, Source
from sim.build.model import Shape
from sim.build.statements import TYPING_MODULES

_COLLECTIONS = ("list", "set", "Sequence", "Iterable", "Iterator")
_BUILTIN_TYPES = ("bytearray", "bytes", "dict", "int", "list", "memoryview", "set", "str", "tuple")


@dataclass(frozen=True)
class Instance:
    """Of one of the program's classes, or of a subclass."""

    symbol: str


@dataclass(frozen=True)
class Named:
    """A module, or what it defines."""

    symbol: str


@dataclass(frozen=True)
class Foreign:
    """Of a type from outside the program. It may hold others."""

    by_index: "Kind" = None
    by_loop: "Kind" = None


Kind = Instance | Named | Foreign | None


class Kinds:
    def __init__(self, sources: Mapping[str, Source], shapes: Mapping[str, Shape]) -> None:
        self._sources = sources
        self._shapes = shapes
        self._known: dict[Binding, Kind] = {}

    def of_receiver(self, module: str, node: ast.expr) -> Kind:
        """What comes before an attribute's dot, or first in a call of `getattr` or the like."""
        source = self._sources.get(module)
        binding = source and source.receivers.get((node.end_lineno, node.end_col_offset))
        return self._of(binding) if binding else None

    def _of(self, binding: Binding) -> Kind:
        if binding not in self._known:
            # In case it depends on itself.
            self._known[binding] = None
            self._known[binding] = self._work_out(binding)
        return self._known[binding]

    def _work_out(self, binding: Binding) -> Kind:
        if binding.self_of:
            return Instance(binding.self_of)
        if binding.symbol:
            module = binding.symbol.replace(":", ".")
            return Named(module if module in self._sources else binding.symbol)
        if binding.annotation:
            return self._annotated(binding.annotation, binding.frame)
        if binding.looped_over:
            looped = self._value(binding.looped_over, binding.frame)
            return looped.by_loop if isinstance(looped, Foreign) else None
        return self._value(binding.value, binding.frame)

    def _agreed(self, bindings: Iterable[Binding]) -> Kind:
        bindings = [found for found in bindings if not _is_none(found.value)]
        kinds = {self._of(found) for found in bindings if found.annotation}
        if not kinds or not all(found.annotation or found.value for found in bindings):
            kinds.update(map(self._of, bindings))
        return kinds.pop() if len(kinds) == 1 else None

    def _value(self, node: ast.expr | None, frame: Frame) -> Kind:
        match node:
            case ast.Name(name):
                if name in frame.names:
                    return self._agreed(frame.names[name])
                if frame.outer:
                    return self._value(node, frame.outer)
                return Named(f"builtins:{name}") if name in _BUILTIN_TYPES else None
            case ast.Attribute(value, name):
                return self._member(self._value(value, frame), name)
            case ast.Call(ast.Attribute(value, "get"), [_]):
                whole = self._value(value, frame)
                return whole.by_index if isinstance(whole, Foreign) else None
            case ast.BoolOp(ast.Or(), [value, ast.List([])]):
                return self._value(value, frame)
            case ast.Yield():
                return self._sent(frame.returns, frame)
            case ast.Call(callee):
                return self._result(self._value(callee, frame))
            case ast.Subscript(value, index):
                if isinstance(whole := self._value(value, frame), Foreign):
                    return whole if isinstance(index, ast.Slice) else whole.by_index
            case ast.ListComp(item):
                return _holding(self._value(item, frame))
            case ast.List(items) | ast.Tuple(items):
                kinds = {self._value(item, frame) for item in items}
                return _holding(kinds.pop() if len(kinds) == 1 else None)
            case ast.Constant() | ast.JoinedStr() | ast.Dict():
                return Foreign()
        return None

    def _member(self, owner: Kind, name: str) -> Kind:
        if isinstance(owner, Named) and ":" not in owner.symbol:
            if source := self._sources.get(owner.symbol):
                return self._agreed(source.frame.names.get(name, ()))
            symbol = f"{owner.symbol}:{name}"
            return Foreign(Foreign()) if symbol == "sys:modules" else Named(symbol)
        if isinstance(owner, Instance):
            for ancestor in with_ancestors(owner.symbol, self._shapes):
                if source := self._sources.get(ancestor.partition(":")[0]):
                    if (symbol := f"{ancestor}.{name}") in source.results:
                        return Named(symbol)
                    if any(found.annotation for found in source.fields.get(symbol, ())):
                        return self._agreed(source.fields[symbol])
            # As for mypy, the first store decides, unless another is known to differ.
            kinds = [self._of(found) for found in self._stores(owner.symbol, name)]
            return kinds[0] if kinds and set(kinds) <= {kinds[0], None} else None
        return None

    def _stores(self, symbol: str, name: str) -> Iterable[Binding]:
        for ancestor in reversed(with_ancestors(symbol, self._shapes)):
            if source := self._sources.get(ancestor.partition(":")[0]):
                stores = source.fields.get(f"{ancestor}.{name}", ())
                stores = [found for found in stores if not _is_none(found.value)]
                yield from sorted(stores, key=lambda found: getattr(found.value, "lineno", 0))

    def _sent(self, returns: ast.expr | None, frame: Frame) -> Kind:
        match returns:
            case ast.Subscript(ast.Name("Generator"), ast.Tuple([_, sent, _])):
                return self._annotated(sent, frame)
        return None

    def _result(self, callee: Kind) -> Kind:
        if not isinstance(callee, Named):
            return None
        source = self._sources.get(callee.symbol.partition(":")[0])
        if source and callee.symbol in source.results:
            return self._of(source.results[callee.symbol])
        return self._instance(callee)

    def _instance(self, kind: Kind) -> Kind:
        if not isinstance(kind, Named):
            return None
        if kind.symbol in self._shapes:
            return Instance(kind.symbol)
        module, _, name = kind.symbol.partition(":")
        is_class = name[:1].isupper() or module == "builtins"
        is_outside = module not in self._sources and module not in TYPING_MODULES
        return Foreign() if is_class and is_outside else None

    def _annotated(self, node: ast.expr, frame: Frame) -> Kind:
        match node:
            case ast.BinOp(one, ast.BitOr(), ast.Constant(None)):
                return self._annotated(one, frame)
            case ast.BinOp(one, ast.BitOr(), other):
                kind = self._annotated(one, frame)
                return kind if kind == self._annotated(other, frame) else None
            case ast.Subscript(ast.Name("dict"), ast.Tuple([key, item])):
                return Foreign(self._annotated(item, frame), self._annotated(key, frame))
            case ast.Subscript(ast.Name("tuple"), ast.Tuple([item, ast.Constant(last)])):
                return _holding(self._annotated(item, frame) if last is ... else None)
            case ast.Subscript(ast.Name(name), item) if name in _COLLECTIONS:
                return _holding(self._annotated(item, frame))
            case ast.Name() | ast.Attribute():
                return self._instance(self._value(node, frame))
        return None


def _holding(item: Kind) -> Foreign:
    return Foreign(item, item)


def _is_none(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
