"""Deletes each resident global that is needed only while the chunk loads, after its last use."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping

from sim.build.model import GLOBAL, MARK, Statement, mark, marked

# Code that may run later, or that deletes a name itself.
_DEFERS = re.compile(r"\b(def|lambda|for|del)\b")


def without_leftovers(
    chunks: Mapping[str, list[Statement]], resident: str, exported: Container[str]
) -> list[Statement]:
    """The resident chunk's statements. `exported` symbols are fetched by name."""
    others = (found for chunk in chunks if chunk != resident for found in chunks[chunk])
    lasting = {symbol for found in others for _, symbol in MARK.findall(found.text)}
    last_use: dict[str, int] = {}
    defined = set()
    for at, statement in enumerate(chunks[resident]):
        symbols = marked(GLOBAL, statement.text)
        if symbols and statement.module:
            name = mark(GLOBAL, symbols[0])
            if statement.text.startswith((f"def {name}", f"{name} = ")) and name not in defined:
                defined.add(name)
                symbols = symbols[1:]
        if _DEFERS.search(statement.text):
            lasting.update(symbols)
        last_use |= dict.fromkeys(symbols, at)
    leftovers = defaultdict(list)
    for symbol, at in last_use.items():
        name = mark(GLOBAL, symbol)
        if name in defined and symbol not in lasting and symbol not in exported:
            leftovers[at].append(name)
    result = []
    for at, statement in enumerate(chunks[resident]):
        result.append(statement)
        if at in leftovers:
            result.append(Statement("", [], False, f"del {', '.join(leftovers[at])}", [("", 0)]))
    return result
