"""Groups modules into chunks, each of which becomes one file with one table of globals.

A root is an entry, or a module that some function imports. Modules that the same roots reach
are always loaded together, so they share a chunk.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from sim.build.model import PACKAGE, Statement, chunk_name
from sim.build.modules import Modules
from sim.errors import UserError

# Chunks that are joined, each named by one of its modules. A file costs about 0.5 KB of heap and
# 20 ms, so this pays for those that are small or mostly needed together. A module need not be here.
# Join nothing that stays in use to what is imported later, or the heap would hold it twice.
_JOINED = (
    "game.power_up game.save.filing game.save.drawing game.save.level_folder game.rules.marks",
    "game.save.store handheld.memory game.saving",
    "game.save.options game.save.packing",
    "game.screens.page game.screens.lesson game.screens.result game.ui.thumbnail"
    " game.assets.levels",
    "game.screens.options game.screens.help",
    "game.modes.arcade.generator game.modes.frontier game.modes.landscape",
)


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
    reached_by: dict[str, frozenset[str]] = defaultdict(frozenset)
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
    for joined in _JOINED:
        keys = {reached_by[name] for name in joined.split() if name in {*order} - resident}
        for name in order:
            if reached_by[name] in keys:
                reached_by[name] = frozenset([joined])
    groups = defaultdict(list)
    for name in order:
        groups[reached_by[name]].append(name)
    chunks = _named(groups.values(), entries)
    _refuse_cycles(modules, chunks)
    return chunks


def _named(groups: Iterable[list[str]], entries: Sequence[str]) -> dict[str, list[str]]:
    chunks: dict[str, list[str]] = {}
    for names in groups:
        own = [entry for entry in entries if entry in names]
        if len(own) > 1:
            raise UserError(f"the entries {' and '.join(own)} import each other")
        chunk = chunk_name(names[-1].rpartition(".")[2])
        # The drive does not tell capitals from small letters.
        while chunk.lower() in map(str.lower, [*chunks, *entries]):
            chunk += "_"
        chunks[own[0] if own else chunk] = names
    return chunks


def _refuse_cycles(modules: Modules, chunks: Mapping[str, list[str]]) -> None:
    homes = {name: chunk for chunk, names in chunks.items() for name in names}
    imports = {
        chunk: {homes[name] for name in modules.in_import_order(names) if name in homes} - {chunk}
        for chunk, names in chunks.items()
    }
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        cycle = " and ".join(chunks[chunk][-1] for chunk in error.args[1][1:])
        raise UserError(
            f"sim/build/chunks.py: once joined, the chunks of {cycle} import each other"
        ) from None
