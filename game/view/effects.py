"""Muzzle flashes, sparks, smoke and blasts."""

from displayio import Group, TileGrid
from micropython import const

from game.view.art import Sheet

# The first cell of each in spark.txt.
FLASH = const(0)
SPARK = const(2)
SMOKE = const(4)
_SPARK_TICKS = const(4)
_BLAST_TICKS = const(5)


class _Effect:
    def __init__(self, grid: TileGrid, frames: int, ticks: int) -> None:
        self.grid = grid
        self._frames = frames
        self._ticks = ticks
        self._x = self._y = self._cell = 0
        # The changes still to make, the last of which hides it, and when the next is due.
        self.left = self.due = 0
        grid.hidden = True

    def start(self, cell: int, x: int, y: int) -> None:
        half = self.grid.tile_width >> 1
        self._x = (x >> 8) - half
        self._y = (y >> 8) - half
        self._cell = cell
        self.left = self._frames + 1
        self.due = 0

    def advance(self, tick: int) -> None:
        grid = self.grid
        self.left -= 1
        self.due = tick + self._ticks
        grid.hidden = not self.left
        if self.left:
            grid.x = self._x
            grid.y = self._y
            grid[0] = self._cell
            self._cell += 1


class Effects:
    """They start at once, but each change of picture waits for a frame with time for it."""

    def __init__(self, layers: Group) -> None:
        spark = Sheet("spark")
        blast = Sheet("blast")
        self.sparks = [_Effect(spark.grid(6, 6), 2, _SPARK_TICKS) for _ in range(3)]
        self.blasts = [_Effect(blast.grid(16, 16), 5, _BLAST_TICKS) for _ in range(2)]
        for effect in self.sparks + self.blasts:
            layers.append(effect.grid)

    def reset(self) -> None:
        for effect in self.sparks + self.blasts:
            effect.left = 0
            effect.grid.hidden = True

    def spark(self, cell: int, x: int, y: int, minor: bool = False) -> None:
        """The first spark is kept for shots and hits, so that bounces cannot crowd them out."""
        for effect in self.sparks:
            if not (effect.left or minor):
                effect.start(cell, x, y)
                return
            minor = False

    def blast(self, x: int, y: int) -> None:
        blasts = self.blasts
        blasts[blasts[1].left < blasts[0].left].start(0, x, y)


def advance_one(effects: list[_Effect], tick: int) -> bool:
    """Changes the picture of an effect that is due, if there is one."""
    for effect in effects:
        if effect.left and tick >= effect.due:
            effect.advance(tick)
            return True
    return False
