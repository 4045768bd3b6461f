"""Puts one function's body in place of its call in another."""

import ast
from collections.abc import Iterator
from itertools import count
from typing import Any

from sim.build.inlining import number_in
from sim.build.model import BUILTIN, KEYWORD, PARAMETER
from sim.build.returns import always_leaves, without_returns
from sim.build.syntax import nodes_in, statements_in
from sim.build.trees import replace_node, subject_of

# The first 16 take one byte at each use, and each takes room on a stack that is small.
MOST_LOCALS = 24
_SHARED = "shared{}_"
_PASSES = "passes_an_argument"
_RESULT = "result{}_"


def splice(caller: ast.FunctionDef, call: ast.Call, callee: ast.FunctionDef) -> bool:
    """Whether it could. Neither function may hold another, and `callee` no scope at all."""
    given = arguments_of(call, callee.args)
    own = locals_of(caller)
    if given is None or _hidden_builtins(own, callee):
        return False
    if value := _as_expression(callee, given, own):
        replace_node(caller, call, value)
        return True
    _split_condition(caller, call, own)
    place = next(_places(caller, call, own), None)
    if not place:
        return False
    block, statement = place
    # It passes an argument to a body that is spliced already, and whose locals are in use.
    if hasattr(statement, _PASSES):
        return False
    changed = _stored(callee)
    values = {
        name: value
        for name, value in given.items()
        if name not in changed and (_is_constant(value) or getattr(value, "id", "") in own)
    }
    # Bodies that are spliced into one function never overlap, so they share their locals.
    others = [name for name in locals_of(callee) if name not in values]
    names = {name: _SHARED.format(number) for number, name in enumerate(others)}
    values |= {name: ast.Name(local, ast.Load()) for name, local in names.items()}
    body: list[ast.stmt] | None = renamed(callee.body, values)
    assert body
    result, stays = _result(statement, call, own)
    if isinstance(statement, ast.Return) and statement.value is call:
        body += [] if always_leaves(body) else [ast.copy_location(ast.Return(None), statement)]
    else:
        body = without_returns(body, result)
    if body is None or len({*own, *names.values(), *filter(None, [result])}) > MOST_LOCALS:
        return False
    passing = [
        ast.copy_location(ast.Assign([ast.Name(names[name], ast.Store())], value), statement)
        for name, value in given.items()
        if name in names
    ]
    for assignment in passing:
        setattr(assignment, _PASSES, True)
    if stays:
        replace_node(statement, call, ast.Name(str(result), ast.Load()))
    at = block.index(statement)
    block[at : at + (not stays)] = [*passing, *body]
    return True


def locals_of(function: ast.FunctionDef) -> list[str]:
    parameters = [node.arg for node in nodes_in(function.args) if isinstance(node, ast.arg)]
    return list(dict.fromkeys([*parameters, *_stored(function)]))


def _stored(function: ast.FunctionDef) -> list[str]:
    names = (node for node in nodes_in(function) if isinstance(node, ast.Name))
    return [node.id for node in names if not isinstance(node.ctx, ast.Load)]


def _as_expression(
    callee: ast.FunctionDef, given: dict[str, ast.expr], own: list[str]
) -> ast.expr | None:
    match callee.body:
        case [ast.Return(ast.expr() as value)] if not _stored(callee):
            if all(_is_constant(one) or getattr(one, "id", "") in own for one in given.values()):
                expression: ast.expr = renamed(value, given)
                return expression
    return None


def _split_condition(caller: ast.FunctionDef, call: ast.Call, own: list[str]) -> None:
    """Makes two statements of `if a and call():`, which compile to the same."""
    for node in statements_in(caller.body):
        match node:
            case ast.If(ast.BoolOp(ast.And(), tests), body, []):
                for at in range(1, len(tests)):
                    if _comes_first(call, tests[at], own):
                        node.test = _all_of(tests[:at])
                        node.body = [ast.copy_location(ast.If(_all_of(tests[at:]), body, []), node)]
                        return


def _all_of(tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0]


def _result(statement: ast.stmt, call: ast.Call, own: list[str]) -> tuple[str | None, bool]:
    """The local for the call's value, and whether the statement still has work to do."""
    match statement:
        case ast.Expr(value) | ast.Return(value) if value is call:
            return None, False
        case ast.Assign([ast.Name(name)], value) if value is call:
            return name, False
    # Any other result is used up by now, unless this statement is still to read it.
    read = {getattr(node, "id", "") for part in _header(statement) for node in nodes_in(part)}
    return next(name for name in map(_RESULT.format, count()) if name not in read), True


def _places(
    caller: ast.FunctionDef, call: ast.Call, own: list[str]
) -> Iterator[tuple[list[ast.stmt], ast.stmt]]:
    """The block and statement in which nothing that matters happens before the call."""
    for owner in [caller, *statements_in(caller.body)]:
        for block in (getattr(owner, name, []) for name in ("body", "orelse", "finalbody")):
            for statement in block:
                if any(_comes_first(call, part, own) for part in _header(statement)):
                    yield block, statement


def _header(statement: ast.stmt) -> list[ast.expr]:
    """The expression that a statement starts by working out, once."""
    match statement:
        case ast.Expr(value) | ast.Assign(_, value) | ast.If(value) | ast.For(_, value):
            return [value]
        case ast.Return(ast.expr() as value) | ast.AugAssign(ast.Name(), _, value):
            return [value]
    return []


def _comes_first(call: ast.Call, node: ast.expr, own: list[str]) -> bool:
    match node:
        case _ if node is call:
            return True
        case ast.BoolOp(_, [first, *_]) | ast.UnaryOp(_, first) | ast.IfExp(first):
            parts = [first]
        case ast.Attribute(first) | ast.Yield(ast.expr() as first):
            parts = [first]
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
            parts = [left, right]
        case ast.Subscript(left, right):
            parts = [left, right]
        case ast.Call(ast.Name(name), parts) if subject_of(BUILTIN, name):
            pass
        case _:
            return False
    for part in parts:
        if not _is_constant(part) and getattr(part, "id", "") not in own:
            return _comes_first(call, part, own)
    return False


def arguments_of(call: ast.Call, wanted: ast.arguments) -> dict[str, ast.expr] | None:
    """Each parameter's value, in the order in which they are worked out."""
    if wanted.vararg or wanted.kwarg or wanted.kwonlyargs or len(call.args) > len(wanted.args):
        return None
    if not all(map(_is_constant, wanted.defaults)):
        return None
    names = [parameter.arg for parameter in wanted.args]
    given = dict(zip(names, call.args, strict=False))
    unfilled = {subject_of(PARAMETER, name).split()[0]: name for name in names[len(given) :]}
    for keyword in call.keywords:
        if (name := subject_of(KEYWORD, keyword.arg or "")) not in unfilled:
            return None
        given[unfilled[name]] = keyword.value
    for name, default in zip(reversed(names), reversed(wanted.defaults), strict=False):
        given.setdefault(name, default)
    parts = (part for value in given.values() for part in nodes_in(value))
    is_plain = not any(isinstance(part, ast.Starred | ast.NamedExpr) for part in parts)
    return given if is_plain and len(given) == len(names) else None


def _hidden_builtins(own: list[str], callee: ast.FunctionDef) -> set[str]:
    hiding = {subject_of(PARAMETER, name).partition(" ")[0] for name in own}
    used = {subject_of(BUILTIN, getattr(node, "id", "")) for node in nodes_in(callee)}
    return (hiding & used) - {""}


def _is_constant(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or number_in(node) is not None


def renamed(part: Any, values: dict[str, ast.expr]) -> Any:
    if isinstance(part, list):
        return [renamed(item, values) for item in part]
    if isinstance(part, ast.Name) and part.id in values:
        value = values[part.id]
        return ast.Name(value.id, part.ctx) if isinstance(value, ast.Name) else value
    if not isinstance(part, ast.AST):
        return part
    return type(part)(**{name: renamed(value, values) for name, value in vars(part).items()})
