"""Wall control: moves a round body so that it slides along walls and cannot stick.

Only the side that leads is tested, so a move away from an obstacle always succeeds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import Body, lowest_bit
from game.physics.circles import overlaps
from game.physics.tilemap import STRIDE, cell_at
from game.physics.units import HALF_TILE, PIXEL_SHIFT, TILE, WITHIN_TILE

if TYPE_CHECKING:
    from collections.abc import Mapping

# This stands for the outer corner of a wall, which a body goes round as it would another body.
_WALL_CORNER = Body(0)


def drive(
    tiles: bytearray, body: Body, dx: int, dy: int, bodies: Mapping[int, Body], near: int
) -> None:
    """Moves a body by dx, dy, as far as tiles and the `bodies` whose bits are in `near` allow."""
    obstacle = _plan_move(tiles, body, dx, dy, bodies, near)
    if obstacle is not None:
        gap_x = body.x - obstacle.x
        gap_y = body.y - obstacle.y
        reach = body.radius + obstacle.radius
        # The body goes round at half its speed or more, so that even a head-on meeting resolves.
        sideways = (gap_x * dy - gap_y * dx) // reach
        minimum = (abs(dx) + abs(dy)) >> 1
        if -minimum < sideways < minimum:
            sideways = minimum if sideways >= 0 else -minimum
        # The slight push outwards outweighs rounding.
        dx = -gap_y * sideways // reach + (gap_x >> PIXEL_SHIFT)
        dy = gap_x * sideways // reach + (gap_y >> PIXEL_SHIFT)
        if _plan_move(tiles, body, dx, dy, bodies, near) is not None:
            body.dx = body.dy = 0
    body.x += body.dx
    body.y += body.dy


def _plan_move(
    tiles: bytearray, body: Body, dx: int, dy: int, bodies: Mapping[int, Body], near: int
) -> Body | None:
    """Sets the body's move, cut short by flat walls, and returns anything round in its way."""
    x = body.x
    y = body.y
    radius = body.radius
    if tiles[cell_at(x, y + dy) + (1 if dx > 0 else -1)]:
        dx = _short_of_wall(x, dx, radius)
    x += dx
    if tiles[cell_at(x, y) + (STRIDE if dy > 0 else -STRIDE)]:
        dy = _short_of_wall(y, dy, radius)
    y += dy
    body.dx = dx
    body.dy = dy
    cell = cell_at(x, y)
    beside = 1 if x & HALF_TILE else -1
    beyond = STRIDE if y & HALF_TILE else -STRIDE
    if tiles[cell + beside + beyond] and not (tiles[cell + beside] or tiles[cell + beyond]):
        _WALL_CORNER.x = (x + HALF_TILE) & ~WITHIN_TILE
        _WALL_CORNER.y = (y + HALF_TILE) & ~WITHIN_TILE
        if _runs_into(body, _WALL_CORNER):
            return _WALL_CORNER
    while near:
        bit = lowest_bit(near)
        near ^= bit
        if _runs_into(body, bodies[bit]):
            return bodies[bit]
    return None


def _short_of_wall(position: int, move: int, radius: int) -> int:
    if move > 0:
        room = TILE - radius - (position & WITHIN_TILE)
        return move if move < room else room if room > 0 else 0
    room = radius - (position & WITHIN_TILE)
    return move if move > room else room if room < 0 else 0


def _runs_into(body: Body, other: Body) -> bool:
    gap_x = body.x - other.x
    gap_y = body.y - other.y
    new_x = gap_x + body.dx
    new_y = gap_y + body.dy
    return (
        overlaps(new_x, new_y, body.radius + other.radius)
        and new_x * new_x + new_y * new_y < gap_x * gap_x + gap_y * gap_y
    )
