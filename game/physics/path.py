"""Where a shell will go, a leg at a time, by the very steps that it will take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import meeting
from game.physics.flight import Flight, clear_steps, step

if TYPE_CHECKING:
    from game.physics.bodies import Body


class Path(Flight):
    """The current leg begins at x, y after `start` steps, and is `length` steps long."""

    def __init__(self) -> None:
        super().__init__()
        self.start = self.length = self._gain = 0

    def begin(self, tiles: bytearray, gain: int) -> None:
        """Starts the first leg, once the path has been launched. `step` explains `gain`."""
        self._gain = gain
        self.start = 0
        self.length = clear_steps(tiles, self.x, self.y, self.vx, self.vy)

    def follow(self, flight: Flight, tiles: bytearray, gain: int = 0) -> None:
        """Begins where something that is already flying is now."""
        self.x = flight.x
        self.y = flight.y
        self.vx = flight.vx
        self.vy = flight.vy
        self.bounces = flight.bounces
        self.begin(tiles, gain)

    def next_leg(self, tiles: bytearray) -> None:
        self.x += self.vx * self.length
        self.y += self.vy * self.length
        step(self, tiles, self._gain)
        self.start += self.length + 1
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
