"""Matches a call's arguments to a function's parameters, for the passes that remove calls."""

import ast

from sim.compiler.symbols import source_name
from sim.compiler.trees import is_literal, walk


def arguments_of(call: ast.Call, function: ast.FunctionDef) -> dict[str, ast.expr] | None:
    """Each parameter's value, in the order of evaluation. None if the call is not plain."""
    wanted = function.args
    if wanted.vararg or wanted.kwarg or wanted.kwonlyargs or wanted.posonlyargs:
        return None
    symbols = [parameter.arg for parameter in wanted.args]
    if len(call.args) > len(symbols):
        return None
    given = dict(zip(symbols, call.args, strict=False))
    unfilled = {source_name(symbol): symbol for symbol in symbols[len(given) :]}
    for keyword in call.keywords:
        if keyword.arg not in unfilled:
            return None
        given[unfilled[keyword.arg]] = keyword.value
    for symbol, default in zip(reversed(symbols), reversed(wanted.defaults), strict=False):
        if is_literal(default) and not isinstance(default, ast.Tuple):
            given.setdefault(symbol, default)
    is_plain = not any(type(part) in (ast.Starred, ast.NamedExpr) for part in walk(*given.values()))
    return given if is_plain and len(given) == len(symbols) else None
