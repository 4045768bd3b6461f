"""How much it matters when, and how often, an expression is worked out."""

import ast
from collections.abc import Iterable
from enum import IntEnum

from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.outside import has_operators
from sim.compiler.analysis.values import Atom, Builtin, Foreign, Function, Instance, Site
from sim.compiler.trees import children, name_of, walk

_TRUTH = ("__bool__", "__len__")
_CANNOT_FAIL = (ast.Add, ast.Sub, ast.Mult, ast.BitAnd, ast.BitOr, ast.BitXor)
_SAFE_BY_A_POSITIVE = (ast.FloorDiv, ast.Mod, ast.LShift, ast.RShift)


class Effect(IntEnum):
    # It only reads, and can fail only by a mistake.
    NONE = 0
    # It only reads, but may raise an error that programs catch, such as IndexError.
    MAY_RAISE = 1
    ANY = 2


def effect_of_all(node: ast.expr, facts: Facts) -> Effect:
    return max(effect_of(part, facts) for part in walk(node))


def effect_of(node: ast.AST, facts: Facts) -> Effect:
    """That of the node's own step, without those of its operands."""
    match node:
        case ast.Name() | ast.Constant() | ast.Tuple() | ast.List():
            return Effect.NONE
        case ast.Attribute() if site := facts.findings.sites.get(node):
            return Effect.ANY if _is_computed(site, facts) else Effect.NONE
        case ast.BoolOp() | ast.IfExp() | ast.UnaryOp(ast.Not()):
            return _unless_special(children(node), _TRUTH, Effect.NONE, facts)
        case ast.Subscript(value):
            return _unless_special([value], ["__getitem__"], Effect.MAY_RAISE, facts)
        case ast.Call(ast.Name("len" | "bool" | "isinstance"), arguments, []):
            return _unless_special(arguments, _TRUTH, Effect.NONE, facts)
        case ast.Compare(ops=operators) if any(type(op) in (ast.In, ast.NotIn) for op in operators):
            return Effect.ANY
        case ast.Compare() | ast.UnaryOp() | ast.BinOp():
            operands = children(node)
        case ast.Call(ast.Name("abs" | "min" | "max"), operands, []):
            if len(operands) == 1 and name_of(node.func) != "abs":
                return Effect.ANY
        case _:
            return Effect.ANY
    # A comparison of containers compares what is in them.
    values = (value for operand in operands for value in facts.findings.values_of(operand))
    may_compare = facts.has_operators and not isinstance(node, ast.BinOp)
    if any(has_operators(one) or may_compare and not isinstance(one, Atom) for one in values):
        return Effect.ANY
    if not isinstance(node, ast.BinOp) or isinstance(node.op, _CANNOT_FAIL):
        return Effect.NONE
    amount = getattr(node.right, "value", None)
    is_safe = isinstance(node.op, _SAFE_BY_A_POSITIVE) and isinstance(amount, int) and amount > 0
    return Effect.NONE if is_safe else Effect.MAY_RAISE


def _unless_special(
    operands: Iterable[ast.AST], methods: Iterable[str], effect: Effect, facts: Facts
) -> Effect:
    for operand in operands:
        for value in facts.findings.values_of(operand):
            if isinstance(value, Instance) and not value.of.member_names.isdisjoint(methods):
                return Effect.ANY
    return effect


def _is_computed(site: Site, facts: Facts) -> bool:
    """Whether it may be a property. One of the firmware's may give another value each time."""
    for receiver in site.receivers.values:
        if isinstance(receiver, Instance) and site.name in receiver.of.member_names:
            for owner in receiver.of.lineage:
                value_set = facts.state.members.get((owner, site.name))
                if value_set and any(
                    isinstance(one, Function) and one.binding for one in value_set.values
                ):
                    return True
        elif isinstance(receiver, Foreign | Builtin) and site.name in facts.foreign_names:
            return True
    return False
