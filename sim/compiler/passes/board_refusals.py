"""Refuses the uses of classes that mean one thing on CPython and another on the board.

The simulator runs on CPython, so it would not show these faults.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Any

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.findings import Findings
from sim.compiler.analysis.flow import binding_of
from sim.compiler.analysis.outside import words
from sim.compiler.analysis.values import Container, Instance, Value
from sim.compiler.program import Program
from sim.compiler.symbols import is_builtin, is_outside, source_name
from sim.compiler.trees import name_of, walk

# A node, and why it is refused.
_Fault = tuple[ast.AST, str]

_NEVER_CALLED = {
    "__format__": "Write `__str__`, or a plain method",
    **dict.fromkeys(("__index__", "__round__"), "Write a plain method"),
    **{
        f"__i{name}__": f"Write `__{name}__`, or a plain method"
        for name in words("and floordiv lshift matmul mod mul or pow rshift truediv xor")
    },
}
# Each comparison's method, and the one that only CPython tries next, with the operands swapped.
_COMPARISONS: dict[type, tuple[str, str]] = {
    ast.Lt: ("__lt__", "__gt__"),
    ast.Gt: ("__gt__", "__lt__"),
    ast.LtE: ("__le__", "__ge__"),
    ast.GtE: ("__ge__", "__le__"),
}
_COMPARES_WITH = {"max": ast.Gt, "min": ast.Lt, "sorted": ast.Lt}
_CHANGE_A_DICT = words("clear pop popitem setdefault update")


def run(program: Program, facts: Facts) -> None:
    for node, cause in _faults(facts):
        raise program.refusal(node, cause)


def _faults(facts: Facts) -> Iterator[_Fault]:
    orders = _Orders(facts.classes.values())
    for found in facts.classes.values():
        yield from _in_members(found, orders)
        yield from _in_supers(found, orders)
    for nodes in facts.usage().nodes.values():
        for node in nodes:
            if type(node) in (ast.Attribute, ast.Subscript, ast.Call, ast.Compare):
                yield from _in_expression(node, facts.findings)


class _Orders:
    """The orders in which the two Pythons search a class and its bases."""

    def __init__(self, classes: Iterable[Class]) -> None:
        self._stand_ins: dict[Class | str, type] = {}
        self.classes = list(classes)

    def on_cpython(self, found: Class) -> list[Class | str]:
        """A base from outside the program is given by its name."""
        order = self._stand_in(found).__mro__[:-1]
        originals = {stand_in: one for one, stand_in in self._stand_ins.items()}
        return [originals[stand_in] for stand_in in order]

    def on_board(self, found: Class | str) -> list[Class | str]:
        """The board searches all that is behind one base before it tries the next."""
        return [found, *(one for base in _bases(found) for one in self.on_board(base))]

    def _stand_in(self, found: Class | str) -> type:
        """An empty class with the same ancestry, of which CPython works out the order."""
        if found not in self._stand_ins:
            self._stand_ins[found] = type("StandIn", tuple(map(self._stand_in, _bases(found))), {})
        return self._stand_ins[found]


def _bases(found: Class | str) -> list[Class | str]:
    if isinstance(found, str):
        return []
    own = {base.node.name: base for base in found.bases}
    names = (name_of(base) or ast.unparse(base) for base in found.node.bases)
    return [own.get(name, name) for name in names if name != "object"]


def _first_with(name: str, order: list[Class | str]) -> Class | str | None:
    def has_it(one: Class | str) -> bool:
        if isinstance(one, Class):
            return name in one.members
        return name == CONSTRUCTOR or is_builtin(one) and hasattr(getattr(builtins, one, 0), name)

    return next(filter(has_it, order), None)


def _name(found: Class | str) -> str:
    return source_name(found if isinstance(found, str) else found.node.name)


def _in_members(found: Class, orders: _Orders) -> Iterator[_Fault]:
    for name, (node, *_) in found.members.items():
        if name in _NEVER_CALLED:
            yield node, f"the board never calls `{name}`. {_NEVER_CALLED[name]}"
    if found.is_linear:
        return
    try:
        order = orders.on_cpython(found)
    except TypeError:
        yield found.node, "these bases have no consistent order. Put each before its own bases"
        return
    for name in sorted(found.member_names):
        meant, taken = _first_with(name, order), _first_with(name, orders.on_board(found))
        if meant and taken and meant != taken:
            cause = f"the board would take `{name}` from {_name(taken)}, not from {_name(meant)}"
            yield found.node, f"{cause}. Put {_name(meant)} first, or define `{name}` in this class"


def _in_supers(found: Class, orders: _Orders) -> Iterator[_Fault]:
    for node in walk(*found.node.body):
        match node:
            case ast.Attribute(ast.Call(ast.Name("super"), []), name):
                yield from _in_super(node, name, found, orders)
            case ast.Attribute(ast.Call(ast.Name("super"), [ast.Name(found.node.name), _]), name):
                yield from _in_super(node, name, found, orders)


def _in_super(node: ast.AST, name: str, owner: Class, orders: _Orders) -> Iterator[_Fault]:
    taken = _first_with(name, orders.on_board(owner)[1:])
    if isinstance(taken, Class) and any(map(_is_property, taken.members[name])):
        yield node, "the board's `super()` cannot read a property. Put its work in a method"
    for heir in orders.classes:
        if owner in heir.lineage and not heir.is_linear:
            order = orders.on_cpython(heir)
            meant = _first_with(name, order[order.index(owner) + 1 :])
            if meant and meant != taken:
                cause = f"the board's `super()` tries only the bases of {_name(owner)}, so it would"
                missed = f"miss {_name(meant)}.{name} for objects of {_name(heir)}"
                yield node, f"{cause} {missed}. Call each base's method by its class's name"


def _is_property(node: ast.AST) -> bool:
    return "property" in map(binding_of, getattr(node, "decorator_list", ()))


def _in_expression(node: Any, findings: Findings) -> Iterator[_Fault]:
    match node:
        case ast.Subscript(ast.Attribute(owner, "__dict__"), _, ast.Store() | ast.Del()):
            yield from _in_change_of_dict(owner, findings)
        case ast.Attribute(ast.Attribute(owner, "__dict__"), name) if name in _CHANGE_A_DICT:
            yield from _in_change_of_dict(owner, findings)
        case ast.Attribute(ast.Name(base), "__init__") if base != "object":
            if is_builtin(base) or is_outside(base):
                cause = f"on the board, {source_name(base)} has no `__init__`"
                yield node, f"{cause}. Write `super().__init__(…)`"
        case ast.Compare(left, operators, others):
            for operand, operator in zip([left, *others], operators, strict=False):
                yield from _in_comparison(node, type(operator), findings.values_of(operand))
        case ast.Call(ast.Name(function), arguments, keywords) if function in _COMPARES_WITH:
            if all(keyword.arg != "key" for keyword in keywords):
                given = {value for argument in arguments for value in findings.values_of(argument)}
                items = (one.items.values for one in given if isinstance(one, Container))
                yield from _in_comparison(node, _COMPARES_WITH[function], given.union(*items))


def _in_change_of_dict(owner: ast.expr, findings: Findings) -> Iterator[_Fault]:
    if any(isinstance(one, Instance) for one in findings.values_of(owner)):
        yield owner, "on the board, an object's `__dict__` cannot be changed. Use `setattr`"


def _in_comparison(node: ast.AST, operator: type, operands: set[Value]) -> Iterator[_Fault]:
    if operator in _COMPARISONS:
        method, swapped = _COMPARISONS[operator]
        classes = [one.of for one in operands if isinstance(one, Instance)]
        for found in sorted(classes, key=_name):
            if swapped in found.member_names and method not in found.member_names:
                cause = f"the board does not fall back on `{swapped}` for this"
                yield node, f"{cause}. Give {_name(found)} `{method}` too"
