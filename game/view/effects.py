"""The sound, and the flash, spark, smoke or blast, that each event gets."""

from __future__ import annotations

from micropython import const

from game.physics import across, down
from game.rules import events
from game.rules.kinds import SHIELD
from game.view import sprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from game.rules.world import World
    from game.view.sound import Sound

# The first three are cells of spark.txt.
_FLASH = const(0)
_SPARK = const(2)
_SMOKE = const(4)
_BLAST = const(6)
_NONE = const(7)
# In the order of `events`.
_LOOKS = bytes([
    _FLASH, _SPARK, _SPARK, _FLASH, _BLAST, _BLAST, _SMOKE, _NONE, _SPARK,
    _FLASH, _FLASH, _NONE, _NONE, _NONE, _FLASH, _NONE, _SMOKE,
])  # fmt: skip
# A range allocates nothing only if its step is a constant of this module.
_STRIDE = const(6)
_BARREL = const(7 * 256)
_SPARK_TICKS = const(4)
_BLAST_TICKS = const(5)


class Effect:
    def __init__(self, grid: TileGrid, frames: int, ticks: int) -> None:
        self.grid = grid
        self.frames = frames
        self.ticks = ticks
        self.x = self.y = self.cell = 0
        # The changes still to make, the last of which hides it, and when the next is due.
        self.left = self.due = 0
        grid.hidden = True

    def start(self, cell: int, x: int, y: int) -> None:
        offset = self.grid.tile_width >> 1
        self.x = (x >> 8) - offset
        self.y = (y >> 8) - offset
        self.cell = cell
        self.left = self.frames + 1
        self.due = 0

    def step(self, tick: int) -> None:
        grid = self.grid
        self.left -= 1
        self.due = tick + self.ticks
        grid.hidden = not self.left
        if self.left:
            grid.x = self.x
            grid.y = self.y
            grid[0] = self.cell
            self.cell += 1


class Effects:
    """They start at once, but each change of picture waits for a frame with time for it."""

    def __init__(self, layers: Group) -> None:
        from game.view.art import load

        self.sparks: list[Effect] = []
        self.blasts: list[Effect] = []
        picture = load("spark")
        for _ in range(3):
            self.sparks.append(Effect(sprite(picture, 6, 6), 2, _SPARK_TICKS))
        picture = load("blast")
        for _ in range(2):
            self.blasts.append(Effect(sprite(picture, 16, 16), 5, _BLAST_TICKS))
        for one in self.sparks + self.blasts:
            layers.append(one.grid)

    def reset(self) -> None:
        self.due = 0
        for one in self.sparks + self.blasts:
            one.left = 0
            one.grid.hidden = True

    def cue(self, world: World, sound: Sound) -> None:
        """Starts the sound and the effect of each event of the last tick."""
        numbers = world.events.numbers
        for at in range(0, world.events.end, _STRIDE):
            kind = numbers[at]
            if kind == events.BOUNCE:
                # Closer together, they could be neither heard nor drawn.
                if world.tick < self.due:
                    continue
                self.due = world.tick + _SPARK_TICKS
            x = numbers[at + 1]
            y = numbers[at + 2]
            if kind == events.SHOT:
                sound.play(~numbers[at + 3])
                heading = world.tanks[numbers[at + 4]].heading
                x += across(heading, _BARREL)
                y += down(heading, _BARREL)
            elif kind == events.PICKUP and numbers[at + 3] == SHIELD:
                sound.play("shield")
            elif kind != events.FIZZLE:
                sound.play(kind)
            self.start(_LOOKS[kind], x, y)

    def start(self, look: int, x: int, y: int) -> None:
        if look == _BLAST:
            blasts = self.blasts
            blasts[blasts[1].left < blasts[0].left].start(0, x, y)
        elif look != _NONE:
            # The first is kept for flashes, so that bounces cannot crowd them out.
            ready = look == _FLASH
            for one in self.sparks:
                if ready and not one.left:
                    one.start(look, x, y)
                    return
                ready = True


def catch_up(effects: list[Effect], tick: int) -> bool:
    """Changes the picture of an effect that is due, if there is one."""
    for one in effects:
        if one.left and tick >= one.due:
            one.step(tick)
            return True
    return False
