"""Deletes each global that is needed only while its chunk loads, after its last use."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping

from sim.build.model import GLOBAL, MARK, Statement, mark, marked

# Code that may run later, or that deletes a name itself.
_DEFERS = re.compile(r"\b(def|lambda|for|del)\b")


def defers(statement: Statement) -> bool:
    return bool(_DEFERS.search(statement.text))


def without_leftovers(
    chunks: Mapping[str, list[Statement]], exported: Container[str]
) -> dict[str, list[Statement]]:
    """`exported` symbols are fetched by name."""
    chunks_that_name = Counter(
        symbol
        for statements in chunks.values()
        for symbol in {found for one in statements for _, found in MARK.findall(one.text)}
    )
    shared = {symbol for symbol, count in chunks_that_name.items() if count > 1}
    return {chunk: _tidied(found, {*shared}, exported) for chunk, found in chunks.items()}


def _tidied(
    statements: list[Statement], lasting: set[str], exported: Container[str]
) -> list[Statement]:
    last_use: dict[str, int] = {}
    defined = set()
    for at, statement in enumerate(statements):
        symbols = marked(GLOBAL, statement.text)
        if symbols and statement.module:
            name = mark(GLOBAL, symbols[0])
            if statement.text.startswith((f"def {name}", f"{name} = ")) and name not in defined:
                defined.add(name)
                symbols = symbols[1:]
        if defers(statement):
            lasting.update(symbols)
        last_use |= dict.fromkeys(symbols, at)
    leftovers = defaultdict(list)
    for symbol, at in last_use.items():
        name = mark(GLOBAL, symbol)
        if name in defined and symbol not in lasting and symbol not in exported:
            leftovers[at].append(name)
    result = []
    for at, statement in enumerate(statements):
        result.append(statement)
        if at in leftovers:
            result.append(Statement("", [], False, f"del {', '.join(leftovers[at])}", [("", 0)]))
    return result
