"""Rewrites a function's body so that it can stand in the middle of another's."""

import ast
from collections.abc import Iterator
from copy import copy

from sim.compiler.trees import statements

_Loop = ast.For | ast.While


class NeedsAJump(Exception):
    """A `return` leaves more than Python can leave with one `break`."""


def without_returns(body: list[ast.stmt], result: str | None) -> list[ast.stmt] | None:
    """The body, leaving its value in the local `result`. None if that cannot be written.

    It may share nodes with `body`, which stays as it was.
    """
    if result and not always_leaves(body):
        body = [*body, ast.copy_location(ast.Return(None), body[-1])]
    try:
        return _as_last(body, result) or [ast.copy_location(ast.Pass(), body[-1])]
    except NeedsAJump:
        return None


def always_leaves(block: list[ast.stmt]) -> bool:
    match block:
        case [*_, ast.Return() | ast.Raise()]:
            return True
        case [*_, ast.If(_, body, orelse)]:
            return always_leaves(body) and always_leaves(orelse)
        case [*_, ast.While(ast.Constant(True), body)]:
            return not _has_break(body)
    return False


def _as_last(block: list[ast.stmt], result: str | None) -> list[ast.stmt]:
    """For a block after which nothing more of the function runs."""
    at = next((at for at, node in enumerate(block) if _returns([node])), None)
    if at is None:
        return block
    before, node, rest = block[:at], block[at], block[at + 1 :]
    if isinstance(node, ast.Return):
        return [*before, *_keeping(node, result)]
    if isinstance(node, _Loop):
        if node.orelse or rest and _has_break(node.body):
            raise NeedsAJump
        return [*before, _with(node, _breaking(node.body, result), _as_last(rest, result))]
    if not isinstance(node, ast.If):
        raise NeedsAJump
    if not rest or always_leaves(node.body):
        body, orelse = node.body, node.orelse + rest
    elif always_leaves(node.orelse):
        body, orelse = node.body + rest, node.orelse
    else:
        once = _breaking([node, *rest], result)
        once += [] if isinstance(once[-1], ast.Break) else [ast.copy_location(ast.Break(), node)]
        return [*before, ast.copy_location(ast.While(ast.Constant(True), once, []), node)]
    return [*before, _with(node, _as_last(body, result), _as_last(orelse, result))]


def _breaking(block: list[ast.stmt], result: str | None) -> list[ast.stmt]:
    """For a block in a loop after which nothing more of the function runs."""
    changed: list[ast.stmt] = []
    for node in block:
        if isinstance(node, ast.Return):
            changed += [*_keeping(node, result), ast.copy_location(ast.Break(), node)]
        elif not _returns([node]):
            changed.append(node)
        elif isinstance(node, ast.If):
            body, orelse = _breaking(node.body, result), _breaking(node.orelse, result)
            changed.append(_with(node, body, orelse))
        else:
            raise NeedsAJump
    return changed


def _keeping(node: ast.Return, result: str | None) -> Iterator[ast.stmt]:
    value = node.value or ast.Constant(None)
    if result and getattr(value, "id", "") != result:
        yield ast.copy_location(ast.Assign([ast.Name(result, ast.Store())], value), node)
    elif not result and not isinstance(value, ast.Constant):
        yield ast.copy_location(ast.Expr(value), node)


def _with(node: ast.If | _Loop, body: list[ast.stmt], orelse: list[ast.stmt]) -> ast.stmt:
    if isinstance(node, ast.If) and orelse and not body:
        return ast.copy_location(ast.If(ast.UnaryOp(ast.Not(), node.test), orelse, []), node)
    changed = copy(node)
    changed.body, changed.orelse = body or [ast.copy_location(ast.Pass(), node)], orelse
    return changed


def _returns(block: list[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Return) for node in statements(block))


def _has_break(block: list[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Break) for node in statements(block))
