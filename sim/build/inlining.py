"""Folds arithmetic on constants, and puts a small function's expression in place of its call."""

import ast
import math
import operator
from collections.abc import Callable, Iterator
from typing import Any

from sim.build.model import BUILTIN, Formula, mark

MOST_FORMULA_NODES = 25
# They change nothing, so what is read after a call of one could as well be read before it.
PURE_BUILTINS = ("abs", "bool", "chr", "divmod", "int", "isinstance", "len", "max", "min", "ord")
_PURE_MARKS = {mark(BUILTIN, name) for name in PURE_BUILTINS}
_LARGEST_FOLDED = 2**64
_MOST_FOLDED_BITS = 64
_NOT_IN_FORMULAS = (
    ast.Lambda | ast.comprehension | ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Dict
)
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
}


def number_in(node: ast.AST) -> float | None:
    match node:
        case ast.Constant(int(value) | float(value)) if value != math.inf:
            return value
        case ast.UnaryOp(ast.USub(), operand) if (size := number_in(operand)) is not None:
            return -size
    return None


def literal(value: float) -> ast.expr:
    # A negative Constant would be written without the brackets that `(-1) ** n` needs.
    if math.copysign(1, value) < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def folded(node: ast.expr) -> ast.expr:
    """The value of an operator on numbers. Any other node, or one that would raise, stays."""
    if isinstance(node, ast.BinOp):
        operands = [number_in(node.left), number_in(node.right)]
    elif isinstance(node, ast.UnaryOp):
        operands = [number_in(node.operand)]
    else:
        return node
    if None in operands or type(node.op) not in _OPERATORS:
        return node
    if isinstance(node.op, ast.Pow | ast.LShift) and (operands[1] or 0) > _MOST_FOLDED_BITS:
        return node
    try:
        value = _OPERATORS[type(node.op)](*operands)
    except (ArithmeticError, TypeError, ValueError):
        return node
    fits = isinstance(value, int | float) and abs(value) <= _LARGEST_FOLDED
    return literal(value) if fits else node


def suits_formula(expression: ast.expr) -> bool:
    nodes = list(ast.walk(expression))
    size = sum(isinstance(node, ast.expr) for node in nodes)
    return size <= MOST_FORMULA_NODES and not any(isinstance(n, _NOT_IN_FORMULAS) for n in nodes)


def inlined(
    formula: Formula, arguments: list[ast.expr], is_steady: Callable[[str], bool]
) -> ast.expr | None:
    """The formula on these arguments, unless that could differ from a call.

    `is_steady` says whether a name keeps its value whatever is called.
    """
    if len(arguments) != formula.arity:
        return None
    moving = {
        str(index): argument
        for index, argument in enumerate(arguments)
        if number_in(argument) is None
        and not isinstance(argument, ast.Constant)
        and not (isinstance(argument, ast.Name) and is_steady(argument.id))
    }
    steps = list(_steps(formula.tree, True))
    for parameter, argument in moving.items():
        uses = [at for at, (node, _) in enumerate(steps) if getattr(node, "id", "") == parameter]
        before = [node for node, _ in steps[: max(uses, default=0)]]
        if any(map(_may_change_things, before)):
            return None
        if _is_attribute_chain(argument):
            continue
        parts = list(ast.walk(argument))
        runs_once = len(uses) == 1 and steps[uses[0]][1]
        if not runs_once or any(isinstance(n, _NOT_IN_FORMULAS | ast.Starred) for n in parts):
            return None
        if any(map(_may_change_things, parts)) and (
            len(moving) > 1 or not all(isinstance(n, ast.Name | ast.Constant) for n in before)
        ):
            return None
    result: ast.expr = _substituted(formula.tree, arguments)
    return result


def _may_change_things(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") not in _PURE_MARKS


def _is_attribute_chain(node: ast.expr) -> bool:
    while isinstance(node, ast.Attribute):
        node = node.value
    return isinstance(node, ast.Name)


def _steps(node: ast.AST, certain: bool) -> Iterator[tuple[ast.AST, bool]]:
    """The expressions in the order that they finish, each with whether it always runs."""
    for index, child in enumerate(ast.iter_child_nodes(node)):
        if isinstance(node, ast.BoolOp):
            always = child is node.values[0]
        elif isinstance(node, ast.Compare):
            always = child is node.left or child is node.comparators[0]
        else:
            always = index == 0 or not isinstance(node, ast.IfExp)
        yield from _steps(child, certain and always)
    if isinstance(node, ast.expr):
        yield node, certain


def _substituted(part: Any, arguments: list[ast.expr]) -> Any:
    if isinstance(part, list):
        return [_substituted(item, arguments) for item in part]
    if isinstance(part, ast.Name):
        return arguments[int(part.id)] if part.id.isdigit() else part
    if not isinstance(part, ast.AST):
        return part
    fields = {name: _substituted(value, arguments) for name, value in ast.iter_fields(part)}
    copy = type(part)(**fields)
    return folded(copy) if isinstance(copy, ast.expr) else copy
