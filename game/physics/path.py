"""Looks ahead along a shell's path, one straight leg at a time."""

from game.physics.bodies import Body
from game.physics.circle import meeting
from game.physics.flight import Flight, clear_steps, step


class Path(Flight):
    """The current leg begins at x, y after `start` steps, and is `length` steps long."""

    def __init__(self) -> None:
        super().__init__()
        self.start = self.length = self.bounces = 0

    def begin(self, tiles: bytearray) -> None:
        """Call once the position and the velocity are set."""
        self.start = self.bounces = 0
        self.length = clear_steps(tiles, self.x, self.y, self.vx, self.vy)

    def next_leg(self, tiles: bytearray) -> None:
        self.x += self.vx * self.length
        self.y += self.vy * self.length
        if step(self, tiles):
            self.bounces += 1
        self.start += self.length + 1
        self.length = clear_steps(tiles, self.x, self.y, self.vx, self.vy)

    def meets(self, body: Body, reach: int, lead: int = 0) -> int:
        """At which step of this leg, or -1, if the body keeps moving for up to `lead` ticks."""
        dx = body.x - self.x
        dy = body.y - self.y
        if lead:
            steps = (abs(dx) + abs(dy)) // (abs(self.vx) + abs(self.vy))
            lead = min(self.start + steps, lead)
        dx += body.dx * lead
        dy += body.dy * lead
        return meeting(dx, dy, -self.vx, -self.vy, self.length, reach)
