"""The steps that need to see the whole program: fewer methods, and then fewer functions."""

from collections.abc import Collection, Container, Mapping, Sequence

from sim.build.bindings import read_source
from sim.build.kinds import Kinds
from sim.build.methods import Member, Methods
from sim.build.model import Module, Statement, lineage
from sim.build.names import merged
from sim.build.set_up import SET_UP_FUNCTIONS
from sim.build.single_calls import merge_single_calls
from sim.build.single_values import place_single_values
from sim.build.trees import Forest

# Their classes stay anyway, and the resident chunk has only 255 globals that are found at once.
# So a method with more calls stays one. With one call, it may be merged into its caller.
_MOST_CALLS = dict.fromkeys(("game.app", "game.screens.play", "game.modes"), 1)


def flattened(
    chunks: Mapping[str, list[Statement]],
    program: Sequence[Module],
    entries: Sequence[str],
    guests: Container[str],
    own_attributes: Container[str],
    exported: Collection[str],
) -> dict[str, list[Statement]]:
    """`guests` are the chunks that load only after the resident one, and so can import from it."""
    shapes = {symbol: shape for module in program for symbol, shape in module.shapes.items()}
    kinds = Kinds({m.name: read_source(m.name, m.source) for m in program}, shapes)
    strings = merged(module.words for module in program).strings

    def is_kept(member: Member, calls: int) -> bool:
        module, name = member[0].partition(":")[0], member[1]
        if any(calls > _MOST_CALLS.get(package, calls) for package in lineage(module)):
            return True
        return module in entries and not name.startswith("_")

    def can_use(user: str, home: str) -> bool:
        return user == home or home == entries[0] and user in guests

    forest = Forest(chunks)
    Methods(kinds, shapes, own_attributes, strings).flatten(forest, is_kept, can_use)
    merge_single_calls(forest, {*exported, *SET_UP_FUNCTIONS})
    place_single_values(forest, entries[0], exported)
    return forest.written()
