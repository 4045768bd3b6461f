"""Compiles a module so that it fails where the board's smaller Python would."""

import __future__

import ast
from functools import lru_cache
from types import CodeType

from sim.firmware import own_types

# The board never evaluates annotations, with or without the import that says so.
COMPILER_FLAGS = __future__.annotations.compiler_flag
# These nodes make up most of a tree, and nothing in them needs a guard.
_LEAVES = (ast.Name, ast.Constant, ast.expr_context, ast.operator, ast.arg, ast.ImportFrom)
# The compiled code calls these guards, so they go among its builtins.
GUARDS = {
    "__having__": own_types.having,
    "__given_keywords__": own_types.given_keywords,
    "__stepped__": own_types.stepped,
    "__operand__": own_types.operand,
}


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
            case ast.Call(ast.Attribute(_, name) as method) if name in own_types.DOUBTFUL_METHODS:
                method.value = _call("__having__", method, method.value, ast.Constant(name))
            case ast.Attribute(_, name, ast.Load()) if name in own_types.DOUBTFUL_FIELDS:
                node.value = _call("__having__", node, node.value, ast.Constant(name))
            case ast.Call(ast.Name(name), _, [_, *_]) if name in own_types.DOUBTFUL_BUILTINS:
                node.func = _call("__given_keywords__", node, node.func)
            case ast.Compare(_, [ast.In() | ast.NotIn()], [searched]):
                node.comparators = [_call("__operand__", node, searched)]
            case ast.Subscript(_, ast.Slice(), ast.Store()) | ast.Subscript(ctx=ast.Del()):
                node.value = _call("__operand__", node, node.value)
            case ast.BinOp(_, ast.Mult(), ast.Call(ast.Name("bytearray" | "array"))):
                raise self._lacks("number times a bytearray or array; put the number last", node)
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
