"""Takes out what only a type checker or a reader needs, and writes f-strings as calls."""

import ast
from typing import Any

from sim.compiler.trees import LOAD, at, call, name_of, rewrite

TYPING_MODULES = ("typing", "typing_extensions", "collections.abc", "__future__")


def lower(tree: ast.Module) -> None:
    rewrite(tree, _lowered)


def _lowered(node: Any) -> ast.AST | list[ast.stmt]:
    kind = type(node)
    if kind is ast.Name or kind is ast.Attribute:
        return node  # type: ignore[no-any-return]
    match node:
        case ast.Expr(ast.Constant()) | ast.Pass() | ast.ImportFrom("__future__"):
            return []
        case ast.If(test) if "TYPE_CHECKING" in (name_of(test), getattr(test, "attr", "")):
            return node.orelse
        case ast.Try(body, [_, *_], orelse, finalbody) if body and all(map(_imports_typing, body)):
            # These imports never fail on CPython, and never reach the board.
            return [*body, *orelse, *finalbody]
        case ast.AnnAssign(target, _, value):
            if not value or ast.unparse(node.annotation).endswith("TypeAlias"):
                return []
            return at(node, ast.Assign([target], value))
        case ast.arg():
            node.annotation = None
        case ast.FunctionDef():
            node.returns = None
        case ast.ClassDef():
            # The board ignores `__slots__`, whose strings would not follow a renaming.
            node.body = [member for member in node.body if not _is_slots(member)]
        case ast.JoinedStr():
            return _formatted(node)
    return node  # type: ignore[no-any-return]


def _imports_typing(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return all(alias.name in TYPING_MODULES for alias in node.names)
    return isinstance(node, ast.ImportFrom) and node.module in TYPING_MODULES


def _is_slots(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and name_of(node.targets[0]) == "__slots__"


def _formatted(node: ast.JoinedStr) -> ast.expr:
    """The call of `format` that the board's own compiler would make of it."""
    pattern = ""
    arguments: list[ast.expr] = []
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            arguments.append(part.value)
            pattern += "{" + (f"!{chr(part.conversion)}" if part.conversion > 0 else "")
            if isinstance(part.format_spec, ast.Constant):
                pattern += f":{part.format_spec.value!s}"
            elif part.format_spec:
                arguments.append(part.format_spec)
                pattern += ":{}"
            pattern += "}"
        else:
            pattern += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
    if not arguments:
        return at(node, ast.Constant(pattern.format()))
    method = at(node, ast.Attribute(at(node, ast.Constant(pattern)), "format", LOAD))
    return at(node, call(method, *arguments))
