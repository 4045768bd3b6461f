"""The special floors, and what each does to the tank on it.

They stand apart from their marks, since play has no room for the table of marks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import QUARTER_TURN, across, down
from game.physics.tilemap import cell_at
from game.physics.tiles import (
    CONVEYOR_DOWN,
    CONVEYOR_LEFT,
    CONVEYOR_RIGHT,
    CONVEYOR_UP,
    ICE,
    picture_of,
)
from game.rules import events

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

# This is in 256ths of a pixel a tick. The slowest tank can still drive against it.
CONVEYOR_SPEED = 56
# On ice, a tank's move takes about this many ticks to follow its tracks, or to die away.
_GRIP_TICKS = 8
_SLIDE_TICKS = 16


def slide(world: World, tank: Tank, tile: int, last_dx: int, last_dy: int) -> None:
    if not tank.push_ticks:
        ticks = _GRIP_TICKS if tank.dx or tank.dy else _SLIDE_TICKS
        tank.dx += _slip(last_dx - tank.dx, ticks)
        tank.dy += _slip(last_dy - tank.dy, ticks)


def carry(world: World, tank: Tank, tile: int, last_dx: int, last_dy: int) -> None:
    heading = picture_of(tile - CONVEYOR_UP) * QUARTER_TURN
    tank.dx += across(heading, CONVEYOR_SPEED)
    tank.dy += down(heading, CONVEYOR_SPEED)


# A floor's record has its behaviour, and the event of a tank coming onto it. The behaviour changes
# the tank's `dx` and `dy`, which start as its move on plain floor.
_CONVEYOR = (carry, events.RUMBLE)
FLOORS = {
    ICE: (slide, events.SKID),
    CONVEYOR_UP: _CONVEYOR,
    CONVEYOR_RIGHT: _CONVEYOR,
    CONVEYOR_DOWN: _CONVEYOR,
    CONVEYOR_LEFT: _CONVEYOR,
}


def move_on_floor(world: World, specials: bytearray, tank: Tank, dx: int, dy: int) -> None:
    """Replaces the tank's last move with its next. On plain floor, that would be dx, dy."""
    last_dx = tank.dx
    last_dy = tank.dy
    tank.dx = dx
    tank.dy = dy
    tile = specials[cell_at(tank.x, tank.y)]
    # A tank that cannot drive is bolted down.
    if tile in FLOORS and tank.spec.speed:
        behaviour, event = FLOORS[tile]
        if specials[cell_at(tank.x - last_dx, tank.y - last_dy)] != tile:
            world.events.add(event, tank.x, tank.y, tank)
        behaviour(world, tank, tile, last_dx, last_dy)


def _slip(lag: int, ticks: int) -> int:
    """What is left of a difference in speed after a tick. It is rounded towards 0, and so ends."""
    left = abs(lag) * (ticks - 1) // ticks
    return left if lag > 0 else -left
