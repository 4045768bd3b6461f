"""Groups modules into chunks, each of which becomes one file with one table of globals.

A root is an entry, or a module that some function imports. Modules that the same roots reach
are always loaded together, so they share a chunk.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from sim.build.model import PACKAGE, Statement
from sim.build.modules import Modules
from sim.errors import UserError

MOST_CHUNKS = 24
_Roots = frozenset[str]


def group_modules(
    modules: Modules, needed: Mapping[str, list[Statement]], entries: Sequence[str]
) -> dict[str, list[str]]:
    """Each chunk's module name on the board, and its modules in import order."""
    lazy = {
        name: [found.module for statement in statements for found in statement.lazy_imports]
        for name, statements in needed.items()
    }
    roots = [*entries, *sorted({name for names in lazy.values() for name in names} - {*entries})]
    resident = set(modules.in_import_order(entries[:1]))
    reached_by: dict[str, _Roots] = defaultdict(frozenset)
    for root in roots:
        reached = set(modules.in_import_order([root]))
        if root in entries[1:] and root.startswith(f"{PACKAGE}."):
            # It runs without the first entry, so not even its functions may need that chunk.
            while more := {name for found in reached for name in lazy[found]} - reached:
                reached.update(modules.in_import_order(more))
        elif root != entries[0]:
            reached -= resident
        for name in reached:
            reached_by[name] |= {root}

    order = [name for name in modules.in_import_order(roots) if needed[name] or name in entries]
    sizes = {name: sum(len(statement.text) for statement in needed[name]) for name in order}
    while len(groups := _grouped(order, reached_by)) > MOST_CHUNKS:
        pair = _cheapest_pair(groups, sizes, frozenset(entries))
        if not pair:
            break
        # What they import must be reached by the same roots, or chunks could form a cycle.
        for name in set(modules.in_import_order(groups[pair[0]] + groups[pair[1]])) - resident:
            reached_by[name] |= pair[0] | pair[1]
    return _named(list(groups.values()), entries)


def _grouped(order: list[str], reached_by: Mapping[str, _Roots]) -> dict[_Roots, list[str]]:
    groups = defaultdict(list)
    for name in order:
        groups[reached_by[name]].append(name)
    return groups


def _cheapest_pair(
    groups: dict[_Roots, list[str]], sizes: dict[str, int], entries: _Roots
) -> tuple[_Roots, _Roots] | None:
    """The two chunks whose merging makes roots load the least that they have no use for."""
    size = {roots: sum(sizes[name] for name in names) for roots, names in groups.items()}

    def waste(pair: tuple[_Roots, _Roots]) -> int:
        one, other = pair
        return size[one] * len(other - one) + size[other] * len(one - other)

    pairs = combinations([roots for roots in groups if not roots & entries], 2)
    return min(pairs, key=waste, default=None)


def _named(groups: list[list[str]], entries: Sequence[str]) -> dict[str, list[str]]:
    chunks: dict[str, list[str]] = {}
    for names in groups:
        own = [entry for entry in entries if entry in names]
        if len(own) > 1:
            raise UserError(f"the entries {' and '.join(own)} import each other")
        chunk = f"{PACKAGE}.{names[-1].removeprefix(f'{PACKAGE}.').replace('.', '_')}"
        while chunk in chunks or chunk in entries:
            chunk += "_"
        chunks[own[0] if own else chunk] = names
    return chunks
