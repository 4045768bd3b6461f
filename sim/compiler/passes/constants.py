"""Puts each number, bool and None that a global always is in its place, and folds arithmetic."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from sim.compiler.analysis.facts import Facts
from sim.compiler.program import Program
from sim.compiler.trees import at, become, clone, walk

# A larger integer is an object, of which each use would be a copy.
_MAX_SMALL_INT = 2**30 - 1
_MAX_SHIFT = 64
# Floats are not folded, since the board rounds them in its own way.
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    # In the order of definition, so that each finds those before it in place.
    for symbol in usage.definitions:
        if value := usage.value(symbol):
            fold(walk(value))
            if _is_immediate(value):
                for _, node in usage.reads[symbol]:
                    become(node, at(node, clone(value)))
    for nodes in usage.nodes.values():
        fold(nodes)


def _is_immediate(node: ast.expr) -> bool:
    number = _integer(node)
    if number is not None:
        return abs(number) <= _MAX_SMALL_INT
    return isinstance(node, ast.Constant) and isinstance(node.value, bool | float | None)


def _integer(node: ast.expr) -> int | None:
    match node:
        case ast.Constant(value) if type(value) is int:
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(value)) if type(value) is int:
            return -value
    return None


def fold(nodes: list[Any]) -> None:
    """`nodes` are a tree's, each before its children. What would raise an error stays."""
    for node in reversed(nodes):
        if type(node) is ast.BinOp:
            operands = [_integer(node.left), _integer(node.right)]
        elif type(node) is ast.UnaryOp:
            operands = [_integer(node.operand)]
        else:
            continue
        if None in operands or type(node.op) not in _OPERATORS:
            continue
        if isinstance(node.op, ast.Pow | ast.LShift) and not 0 <= (operands[1] or 0) <= _MAX_SHIFT:
            continue
        try:
            value = _OPERATORS[type(node.op)](*operands)
        except (ArithmeticError, ValueError):
            continue
        # A negative Constant would be written without the brackets that `(-1) ** n` needs.
        size = ast.Constant(abs(value))
        become(node, at(node, ast.UnaryOp(ast.USub(), size) if value < 0 else size))
