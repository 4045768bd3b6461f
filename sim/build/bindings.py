"""Reads a module's source for the places that tell what a name or an attribute holds."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

# Where an attribute, or a call that takes one by name, ends: its line and column.
Position = tuple[int | None, int | None]
BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_REMEMBERED_FILES = 512


@dataclass(eq=False)
class Frame:
    """A module, or a top-level function or a method with all that is nested in it."""

    outer: "Frame | None" = None
    returns: ast.expr | None = None
    names: dict[str, list["Binding"]] = field(default_factory=lambda: defaultdict(list))


@dataclass(frozen=True, eq=False)
class Binding:
    """One place that gives a value. With nothing but a frame, the value could be anything."""

    frame: Frame
    annotation: ast.expr | None = None
    value: ast.expr | None = None
    looped_over: ast.expr | None = None
    # A module or its member, imported or defined: "game.rules" or "game.rules.tank:Tank".
    symbol: str = ""
    self_of: str = ""


class Source:
    def __init__(self, module: str, text: bytes) -> None:
        self.frame = Frame()
        self.receivers: dict[Position, Binding] = {}
        # By the symbol of a function or method, and of a class's attribute: "game.a:Tank.x".
        self.results: dict[str, Binding] = {}
        self.fields: dict[str, list[Binding]] = defaultdict(list)
        for node in ast.parse(text).body:
            symbol = f"{module}:{getattr(node, 'name', '')}"
            if isinstance(node, ast.FunctionDef):
                self._read_function(node, symbol, "")
            elif isinstance(node, ast.ClassDef):
                self._read_class(node, symbol)
            else:
                self._read(node, self.frame, "")
                continue
            self.frame.names[node.name].append(Binding(self.frame, symbol=symbol))

    def _read_class(self, node: ast.ClassDef, symbol: str) -> None:
        for member in node.body:
            match member:
                case ast.FunctionDef(name, decorator_list=decorators):
                    self._read_function(member, f"{symbol}.{name}", "" if decorators else symbol)
                case ast.AnnAssign(ast.Name(name), annotation):
                    self.fields[f"{symbol}.{name}"].append(Binding(self.frame, annotation))

    def _read_function(self, node: ast.FunctionDef, symbol: str, owner: str) -> None:
        frame = Frame(self.frame, node.returns)
        itself = next(iter(node.args.posonlyargs + node.args.args), None) if owner else None
        self._read(node, frame, owner, itself)
        if not node.decorator_list:
            self.results[symbol] = Binding(self.frame, node.returns)

    def _read(self, top: ast.stmt, frame: Frame, owner: str, itself: ast.arg | None = None) -> None:
        given: dict[ast.AST | None, Binding] = {itself: Binding(frame, self_of=owner)}
        # A statement comes before its targets.
        for node in ast.walk(top):
            for target, binding in _targets(node, frame):
                given.setdefault(target, binding)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in BY_NAME:
                first = next(iter(node.args), None)
                self.receivers[node.end_lineno, node.end_col_offset] = Binding(frame, value=first)
            elif isinstance(node, ast.Attribute):
                self.receivers[node.end_lineno, node.end_col_offset] = Binding(
                    frame, value=node.value
                )
                if itself and node in given and getattr(node.value, "id", "") == itself.arg:
                    self.fields[f"{owner}.{node.attr}"].append(given[node])
            elif node is not top and (name := _bound_by(node)):
                frame.names[name].append(given.get(node) or Binding(frame))


read_source = lru_cache(_REMEMBERED_FILES)(Source)


def _targets(node: ast.AST, frame: Frame) -> Iterator[tuple[ast.AST, Binding]]:
    match node:
        case ast.Assign(targets, value):
            yield from ((target, Binding(frame, value=value)) for target in targets)
        case ast.AnnAssign(target, annotation):
            yield target, Binding(frame, annotation)
        case ast.For(target, looped) | ast.comprehension(target, looped):
            yield target, Binding(frame, looped_over=looped)
        case ast.arguments(first, second, _, third):
            yield from ((one, Binding(frame, one.annotation)) for one in first + second + third)
        case ast.ExceptHandler(caught):
            yield node, Binding(frame, caught)
        case ast.ImportFrom(module, aliases):
            yield from ((one, Binding(frame, symbol=f"{module}:{one.name}")) for one in aliases)
        case ast.Import(aliases):
            yield from ((one, Binding(frame, symbol=one.name)) for one in aliases)


def _bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.arg):
        return node.arg
    return getattr(node, "asname", None) or getattr(node, "name", None)
