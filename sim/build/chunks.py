"""Groups modules into chunks, each of which becomes one file with one table of globals.

A root is an entry, or a module that some function imports. Modules that the same roots reach
are always loaded together, so they share a chunk.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import combinations

from sim.build.model import PACKAGE, Module, Statement, lineage
from sim.build.modules import Modules
from sim.errors import UserError

# Besides the twins.
MOST_CHUNKS = 28
# A root stays in the heap during play if it imports this module, or is in one of the next.
_PLAY = "game.screens.play"
_PARTS_OF_PLAY = {
    *("game.modes.arcade.arena", "game.modes.duel", "game.modes.trick", "game.modes.lair"),
    *("game.view.boss_sprite", "game.ui.box", "game.screens.pause"),
    # These run while a round is in the heap.
    *("game.saving", "game.screens.start"),
}
# A byte that is wasted in play counts as this many on a page.
_PLAY_WEIGHT = 50
# Sizes are in letters of translated text, of which about three make a byte on the board.
_LARGEST_MERGED = 36_000
_LIBRARY_SIZE = 30_000
_LIBRARY = "from adafruit_"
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
    sizes = {name: _size(modules[name], needed[name]) for name in order}
    loads = {name: set(modules.in_import_order([name])) & set(order) - resident for name in order}
    weights = {root: _PLAY_WEIGHT if _stays_in_play(modules[root]) else 1 for root in roots}
    weigh = cache(lambda roots: sum(weights[root] for root in roots))
    while len(groups := _grouped(order, reached_by)) > MOST_CHUNKS:
        imported = {
            roots: {reached_by[other] for name in names for other in loads[name]}
            for roots, names in groups.items()
            if entries[0] not in roots and set(names).isdisjoint(entries)
        }
        size = {roots: sum(sizes[name] for name in names) for roots, names in groups.items()}
        pair = _cheapest_pair(imported, size, weigh, frozenset(entries))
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


def _size(module: Module, statements: list[Statement]) -> int:
    has_library = any(symbol.startswith(_LIBRARY) for symbol in module.outside_import_lines)
    return sum(len(statement.text) for statement in statements) + has_library * _LIBRARY_SIZE


def _stays_in_play(root: Module) -> bool:
    return _PLAY in root.imports or not _PARTS_OF_PLAY.isdisjoint(lineage(root.name))


def _cheapest_pair(
    imported: Mapping[_Roots, set[_Roots]],
    size: Mapping[_Roots, int],
    weigh: Callable[[_Roots], int],
    entries: _Roots,
) -> tuple[_Roots, _Roots] | None:
    """The two chunks whose merging makes roots load the least that they have no use for.

    `imported` has, for each chunk that may be merged, all that load with it, and itself.
    """

    def cost(pair: tuple[_Roots, _Roots]) -> tuple[bool, int]:
        one, other = pair
        both = one | other
        waste = sum(size[found] * weigh(both - found) for found in imported[one] | imported[other])
        return size[one] + size[other] > _LARGEST_MERGED, waste

    # No entry may come to load what it did not: that could be the first entry's chunk.
    pairs = [(a, b) for a, b in combinations(imported, 2) if entries.isdisjoint(a ^ b)]
    return min(pairs, key=cost, default=None)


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
