"""Finds the attributes that are the program's own, and which of them meet on one object."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from sim.build.foreign import foreign_names
from sim.build.model import ATTRIBUTE, GLOBAL, Module, Shape, Words, is_outside, marked

# Such as `supervisor.runtime.autoreload`.
_OUTSIDE_CHAIN = re.compile(f"\0{GLOBAL}(?:from|import) [^\0]*\0((?:\\.\0{ATTRIBUTE}\\w+\0)+)")


def own_attributes(
    modules: Iterable[Module], entries: Iterable[Module], words: Words
) -> dict[str, set[str]]:
    """For each attribute that can be renamed, the classes whose objects have it."""
    # A keyword is in the firmware's table anyway.
    kept = {*foreign_names(), *words.strings, *words.keywords}
    shapes: dict[str, Shape] = {}
    for module in modules:
        shapes |= module.shapes
        for statement in module.statements:
            kept.update(marked(ATTRIBUTE, "".join(_OUTSIDE_CHAIN.findall(statement.text))))
    for entry in entries:
        for shape in entry.shapes.values():
            kept.update(name for name in shape.attributes if not name.startswith("_"))
    holders = defaultdict(set)
    for symbol in shapes:
        family = with_ancestors(symbol, shapes)
        names = {name for found in family if found in shapes for name in shapes[found].attributes}
        if not all(found in shapes for found in family):
            kept.update(names)
        for name in names:
            holders[name].add(symbol)
    return {name: classes for name, classes in holders.items() if name not in kept}


def fields_by_class(modules: Iterable[Module]) -> dict[str, set[str]]:
    """For each class, the attributes that its objects hold themselves."""
    shapes = {symbol: shape for module in modules for symbol, shape in module.shapes.items()}
    own = {symbol: shape.attributes - shape.shared for symbol, shape in shapes.items()}
    return {
        symbol: {name for found in with_ancestors(symbol, shapes) for name in own.get(found, ())}
        for symbol in shapes
    }


def with_ancestors(symbol: str, shapes: Mapping[str, Shape]) -> list[str]:
    family = [symbol]
    for member in family:
        bases = shapes[member].bases if member in shapes else ()
        family += [base for base in bases if base not in family and not is_outside(base)]
    return family
