"""The bounce resolver: a point that flies straight and is mirrored by walls, exactly.

Positions are odd and velocities even, so a point never rests on a tile's edge. A step is shorter
than a tile, so it crosses at most one edge on each axis.
"""

from __future__ import annotations

from micropython import const

from game.physics import across, down
from game.physics.bodies import meeting
from game.physics.tilemap import PIT, STRIDE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Protocol

    from game.physics.bodies import Body

    class Flight(Protocol):
        """A shell, or a `Path` that foretells one."""

        x: int
        y: int
        vx: int
        vy: int


# Repeated from tilemap because a const is only inlined in its own module.
_SHIFT = const(11)
_TILE = const(2048)
_WITHIN = const(2047)
# Less than a tank can ever be from a wall, so a shot never starts in or beyond one.
_MUZZLE = const(640)


def launch(flight: Flight, x: int, y: int, heading: int, speed: int) -> None:
    """Starts a flight from a tank whose centre is at x, y."""
    flight.x = (x + across(heading, _MUZZLE)) | 1
    flight.y = (y + down(heading, _MUZZLE)) | 1
    flight.vx = across(heading, speed)
    flight.vy = down(heading, speed)


def step(flight: Flight, tiles: bytearray) -> bool:
    """Flies one step, and says whether it bounced."""
    x = flight.x
    y = flight.y
    vx = flight.vx
    vy = flight.vy
    new_x = flight.x = x + vx
    new_y = flight.y = y + vy
    sideways = (new_x >> _SHIFT) - (x >> _SHIFT)
    upright = ((new_y >> _SHIFT) - (y >> _SHIFT)) * STRIDE
    cell = (y >> _SHIFT) * STRIDE + (x >> _SHIFT)
    edge_x = (new_x if vx > 0 else x) & ~_WITHIN
    edge_y = (new_y if vy > 0 else y) & ~_WITHIN
    flip_x = tiles[cell + sideways] > PIT
    flip_y = tiles[cell + upright] > PIT
    if sideways and upright:
        # Both edges are crossed. Whichever comes first decides which tile lies past the second.
        lead = ((edge_x - x) * vy - (edge_y - y) * vx) * sideways * upright
        beyond = tiles[cell + sideways + upright] > PIT
        if lead < 0:
            flip_y = flip_y if flip_x else beyond
        elif lead > 0:
            flip_x = flip_x if flip_y else beyond
        elif not (flip_x or flip_y):
            flip_x = flip_y = beyond
    if flip_x:
        flight.x = edge_x + edge_x - new_x
        flight.vx = -vx
    if flip_y:
        flight.y = edge_y + edge_y - new_y
        flight.vy = -vy
    return flip_x or flip_y


def clear_steps(tiles: bytearray, x: int, y: int, vx: int, vy: int) -> int:
    """How many steps a moving point can surely take without `step`, as it meets no wall."""
    cell = (y >> _SHIFT) * STRIDE + (x >> _SHIFT)
    if vx > 0:
        gap_x, sideways = _TILE - (x & _WITHIN), 1
    else:
        gap_x, sideways = x & _WITHIN, -1
        vx = -vx
    if vy > 0:
        gap_y, upright = _TILE - (y & _WITHIN), STRIDE
    else:
        gap_y, upright = y & _WITHIN, -STRIDE
        vy = -vy
    while True:
        lead = gap_x * vy - gap_y * vx
        if lead < 0:
            cell += sideways
            if tiles[cell] > PIT:
                return gap_x // vx
            gap_x += _TILE
        else:
            cell += upright
            # Exactly through a corner is left to `step`.
            if tiles[cell] > PIT or not lead:
                return gap_y // vy
            gap_y += _TILE


def in_sight(tiles: bytearray, x: int, y: int, dx: int, dy: int) -> bool:
    """Whether no wall stands between a point and another at this offset."""
    vx = dx >> 6 << 1
    vy = dy >> 6 << 1
    return not (vx or vy) or clear_steps(tiles, x | 1, y | 1, vx, vy) >= 32


class Path:
    """The current leg begins at x, y after `start` steps, and is `length` steps long."""

    def __init__(self) -> None:
        self.x = self.y = 1
        self.vx = self.vy = 0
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
