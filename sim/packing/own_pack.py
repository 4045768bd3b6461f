"""The game's own pack, for tools and tests that make arenas with no simulated handheld."""

from functools import cache
from io import BufferedReader, BytesIO

from game.assets.pack import Pack
from game.modes.arcade.generator import make_arena
from game.modes.arcade.run import Run
from game.rules.level import Level
from sim.packing.assets import pack_assets
from sim.packing.drive import read_sources


class PackInMemory(Pack):
    def __init__(self, data: bytes) -> None:
        self.file = BufferedReader(BytesIO(data))


@cache
def own_pack() -> Pack:
    return PackInMemory(pack_assets(read_sources()))


def load_arena(run: Run) -> tuple[Level, int]:
    """Returns the run's next arena and its objective, as the game would make them."""
    return make_arena(own_pack(), run)
