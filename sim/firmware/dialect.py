"""Compiles a module so that it fails where the board's smaller Python would."""

import __future__

import array
import ast
from collections import deque
from functools import lru_cache
from types import CodeType
from typing import Any

# The board never evaluates annotations, with or without the import that says so.
COMPILER_FLAGS = __future__.annotations.compiler_flag
_TEXT = (
    "center count endswith find format index isalpha isdigit islower isspace isupper join lower "
    "lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith "
    "strip upper"
)
_METHODS: dict[type, str] = {
    str: f"{_TEXT} encode",
    bytes: f"{_TEXT} decode fromhex hex",
    bytearray: f"{_TEXT} decode fromhex hex append extend",
    int: "bit_length from_bytes to_bytes",
    float: "",
    memoryview: "cast hex",
    array.array: "append extend",
    deque: "append appendleft extend pop popleft",
}
_MISSING = {
    kind: {name for name in dir(kind) if not name.startswith("_")} - set(present.split())
    for kind, present in _METHODS.items()
}
_SOMETIMES_MISSING = set().union(*_MISSING.values())
# These nodes make up most of a tree, and nothing in them needs a guard.
_LEAVES = (ast.Name, ast.Constant, ast.expr_context, ast.operator, ast.arg, ast.ImportFrom)


def _having(value: object, method: str) -> object:
    if method in _MISSING.get(type(value), ()):
        kind = type(value).__name__
        raise AttributeError(f"'{kind}' object has no attribute '{method}' in CircuitPython")
    return value


def _stepped(value: Any, start: int | None, stop: int | None, step: int | None) -> object:
    if step not in (None, 1) and not isinstance(value, list | range):
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
    return value[start:stop:step]


# The compiled code calls these guards, so they go among its builtins.
GUARDS = {"__having__": _having, "__stepped__": _stepped}


class _Guarded(ast.NodeTransformer):
    def __init__(self, origin: str) -> None:
        self._origin = origin

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, _LEAVES):
            return node
        # The board never sees what only the type checker reads.
        if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            return node
        self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Attribute() as method) if method.attr in _SOMETIMES_MISSING:
                method.value = _call("__having__", method, method.value, ast.Constant(method.attr))
            case ast.Subscript(slice=ast.Slice(step=ast.expr()) as cut, ctx=ast.Load()):
                bounds = (bound or ast.Constant(None) for bound in (cut.lower, cut.upper, cut.step))
                return _call("__stepped__", node, node.value, *bounds)
            case ast.Match():
                raise self._lacks("match statement", node)
            case ast.Dict() if None in node.keys:
                raise self._lacks("** inside braces", node)
            case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
                if any(isinstance(item, ast.Starred) for item in node.elts):
                    raise self._lacks("* inside a list, tuple or set", node)
        return node

    def _lacks(self, feature: str, node: ast.expr | ast.stmt) -> SyntaxError:
        place = self._origin, node.lineno, node.col_offset + 1, None
        return SyntaxError(f"CircuitPython has no {feature}", place)


def _call(guard: str, place: ast.expr, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(guard, ast.Load()), list(arguments), [])
    for node in (call, call.func, *arguments):
        if not hasattr(node, "lineno"):
            ast.copy_location(node, place)
    return call


def guarded(source: bytes, origin: str) -> ast.Module:
    tree = ast.parse(source, origin)
    _Guarded(origin).visit(tree)
    return tree


@lru_cache(maxsize=1024)
def compiled(source: bytes, origin: str) -> CodeType:
    code: CodeType = compile(guarded(source, origin), origin, "exec", COMPILER_FLAGS, True)
    return code
