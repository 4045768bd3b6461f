"""What a special floor does to the tank on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import QUARTER_TURN, across, down
from game.physics.tilemap import cell_at
from game.physics.tiles import CONVEYOR_LEFT, CONVEYOR_UP, ICE, SPECIAL
from game.rules import events

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

# This is in 256ths of a pixel a tick. The slowest tank can still drive against it.
CONVEYOR_SPEED = 56
# On ice, a tank's move takes about this many ticks to follow its tracks, or to die away.
_GRIP_TICKS = 8
_SLIDE_TICKS = 16


def move_on_floor(world: World, specials: bytearray, tank: Tank, dx: int, dy: int) -> None:
    """Replaces the tank's last move with its next. On plain floor, that would be dx, dy."""
    # A tank that cannot drive is bolted down.
    tile = specials[cell_at(tank.x, tank.y)] if tank.spec.speed else 0
    is_new = specials[cell_at(tank.x - tank.dx, tank.y - tank.dy)] != tile
    if tile == ICE:
        if is_new:
            world.events.add(events.SKID, tank.x, tank.y, tank)
        if not tank.push_ticks:
            ticks = _GRIP_TICKS if dx or dy else _SLIDE_TICKS
            dx += _slip(tank.dx - dx, ticks)
            dy += _slip(tank.dy - dy, ticks)
    elif CONVEYOR_UP <= tile <= CONVEYOR_LEFT:
        if is_new:
            world.events.add(events.RUMBLE, tank.x, tank.y, tank)
        heading = (tile - CONVEYOR_UP) // SPECIAL * QUARTER_TURN
        dx += across(heading, CONVEYOR_SPEED)
        dy += down(heading, CONVEYOR_SPEED)
    tank.dx = dx
    tank.dy = dy


def _slip(lag: int, ticks: int) -> int:
    """What is left of a difference in speed after a tick. It is rounded towards 0, and so ends."""
    left = abs(lag) * (ticks - 1) // ticks
    return left if lag > 0 else -left
