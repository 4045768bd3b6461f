"""Where a shell will go, a leg at a time, by the very steps that it will take."""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING

from game.physics.circles import meeting
from game.physics.flight import Flight, clear_steps, step
from game.physics.mirrors import turn_if_struck
from game.physics.tilemap import CELLS, cell_at
from game.physics.tiles import MIRROR, TURNING

if TYPE_CHECKING:
    from game.physics.bodies import Body

_ALL_CELLS = str(CELLS) + "s"


class Path(Flight):
    """The current leg begins at x, y after `start` steps, and is `length` steps long."""

    def __init__(self, tiles: bytearray) -> None:
        super().__init__()
        self.start = self.length = self._gain = 0
        self._real_tiles = tiles
        # A step may turn a mirror, so in a level that has such mirrors the path flies in a copy.
        self._tiles = bytearray(tiles) if max(tiles) >= MIRROR + TURNING else tiles

    def begin(self, gain: int) -> None:
        """Starts the first leg, once the path has been launched. `step` explains `gain`."""
        if self._tiles is not self._real_tiles:
            # A slice would allocate.
            pack_into(_ALL_CELLS, self._tiles, 0, self._real_tiles)
        self._gain = gain
        self.start = 0
        self.length = clear_steps(self._tiles, self.x, self.y, self.vx, self.vy)

    def follow(self, flight: Flight, gain: int = 0) -> None:
        """Begins where something that is already flying is now."""
        self.x = flight.x
        self.y = flight.y
        self.vx = flight.vx
        self.vy = flight.vy
        self.bounces = flight.bounces
        self.begin(gain)

    def next_leg(self) -> None:
        tiles = self._tiles
        length = self.length
        x = self.x
        y = self.y
        self.x = x + self.vx * length
        self.y = y + self.vy * length
        if tiles is not self._real_tiles and cell_at(x, y) != cell_at(self.x, self.y):
            # The leg has skipped the step on which a mirror that it struck would have turned.
            turn_if_struck(tiles, cell_at(x, y))
        step(self, tiles, self._gain)
        self.start += length + 1
        self.length = clear_steps(tiles, self.x, self.y, self.vx, self.vy)

    def meets(self, body: Body, reach: int, lead_ticks: int = 0) -> int:
        """Returns the step of this leg that meets a body, or MISS.

        The body is taken to keep moving for up to `lead_ticks`.
        """
        dx = body.x - self.x
        dy = body.y - self.y
        if lead_ticks:
            steps = (abs(dx) + abs(dy)) // (abs(self.vx) + abs(self.vy))
            lead_ticks = min(self.start + steps, lead_ticks)
            dx += body.dx * lead_ticks
            dy += body.dy * lead_ticks
        return meeting(dx, dy, -self.vx, -self.vy, self.length, reach)
