"""Sudden death: fire spirals in from the edge, behind a band of warning tiles."""

from __future__ import annotations

from micropython import const

from game.physics.tilemap import COLUMNS, ROWS, STEPS, STRIDE, cell_at
from game.rules import events, ground

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.world import World

# From one tile to the next.
_REPEAT_TICKS = const(6)
_WARNING_TICKS = const(153)


class _Spiral:
    """Walks every tile once, clockwise from the top left to the middle."""

    def __init__(self) -> None:
        self.cell = -1
        self.direction = 1
        self.left = COLUMNS
        self._next_side = ROWS - 1
        self._side_after = COLUMNS - 1

    def spread(self, world: World, mark: int) -> None:
        if not self.left:
            if not self._next_side:
                return
            self.direction = (self.direction + 1) & 3
            self.left = self._next_side
            self._next_side = self._side_after
            self._side_after = self.left - 1
        self.left -= 1
        self.cell += STEPS[self.direction]
        if not world.tiles[self.cell]:
            world.ground.mark(self.cell, mark)


class Fire:
    def __init__(self, starts: int, marks: bytearray) -> None:
        self.starts = starts
        self.marks = marks
        # The warning, and the flames that follow it.
        self.ahead = _Spiral()
        self.behind = _Spiral()

    def threatens(self, corner: int) -> bool:
        """Whether a tank on this corner would stand on a tile that burns or soon will."""
        marks = self.marks
        return marks[corner] >= ground.WARNING or marks[corner - STRIDE - 1] >= ground.WARNING

    def step(self, world: World) -> None:
        age = world.tick - self.starts
        if not age:
            world.events.add(events.ALARM, 0, 0)
        if age % _REPEAT_TICKS == 0:
            self.ahead.spread(world, ground.WARNING)
        elif age >= _WARNING_TICKS and (age - _WARNING_TICKS) % _REPEAT_TICKS == 0:
            self.behind.spread(world, ground.FIRE)
        for tank in world.tanks:
            if tank.alive and self.marks[cell_at(tank.x, tank.y)] == ground.FIRE:
                tank.destroy(world, -1, 0)
