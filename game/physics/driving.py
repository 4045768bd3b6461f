"""Wall control: moves a round body so that it slides along walls and cannot stick.

Only the side that leads is tested, so a move away from an obstacle always succeeds.
"""

from __future__ import annotations

from micropython import const

from game.physics.bodies import Body, overlaps
from game.physics.tilemap import STRIDE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Sequence

_SHIFT = const(11)
_TILE = const(2048)
_MIDDLE = const(1024)
_WITHIN = const(2047)
# No two bodies reach further than this.
_NEAR = const(2560)
_CORNER = Body(0)


def drive(tiles: bytearray, body: Body, dx: int, dy: int, others: Sequence[Body]) -> bool:
    """Moves as far along dx, dy as walls, pits and bodies allow. Says if it had to go round one."""
    other = _obstacle(tiles, body, dx, dy, others)
    if other is not None:
        gap_x = body.x - other.x
        gap_y = body.y - other.y
        reach = body.radius + other.radius
        # Go round it, by at least half the pace, so that even a head-on meeting resolves.
        side = (gap_x * dy - gap_y * dx) // reach
        minimum = (abs(dx) + abs(dy)) >> 1
        if -minimum < side < minimum:
            side = minimum if side >= 0 else -minimum
        # The slight push outwards outweighs rounding.
        dx = -gap_y * side // reach + (gap_x >> 8)
        dy = gap_x * side // reach + (gap_y >> 8)
        if _obstacle(tiles, body, dx, dy, others) is not None:
            body.dx = body.dy = 0
    body.x += body.dx
    body.y += body.dy
    return other is not None


def _obstacle(
    tiles: bytearray, body: Body, dx: int, dy: int, others: Sequence[Body]
) -> Body | None:
    """Sets the body's move, cut short by flat walls, and returns anything round in its way."""
    x = body.x
    y = body.y
    radius = body.radius
    if tiles[(y + dy >> _SHIFT) * STRIDE + (x >> _SHIFT) + (1 if dx > 0 else -1)]:
        dx = _short_of_wall(x, dx, radius)
    x += dx
    if tiles[(y >> _SHIFT) * STRIDE + (x >> _SHIFT) + (STRIDE if dy > 0 else -STRIDE)]:
        dy = _short_of_wall(y, dy, radius)
    y += dy
    body.dx = dx
    body.dy = dy
    cell = (y >> _SHIFT) * STRIDE + (x >> _SHIFT)
    sideways = 1 if x & _MIDDLE else -1
    upright = STRIDE if y & _MIDDLE else -STRIDE
    if tiles[cell + sideways + upright] and not (tiles[cell + sideways] or tiles[cell + upright]):
        _CORNER.x = (x + _MIDDLE) & ~_WITHIN
        _CORNER.y = (y + _MIDDLE) & ~_WITHIN
        if meets(body, _CORNER):
            return _CORNER
    for other in others:
        near = -_NEAR < other.x - x < _NEAR and -_NEAR < other.y - y < _NEAR
        # A body that is out of the index is out of play.
        if near and other is not body and other.column >= 0 and meets(body, other):
            return other
    return None


def _short_of_wall(position: int, move: int, radius: int) -> int:
    if move > 0:
        room = _TILE - radius - (position & _WITHIN)
        return move if move < room else room if room > 0 else 0
    room = radius - (position & _WITHIN)
    return move if move > room else room if room < 0 else 0


def meets(body: Body, other: Body) -> bool:
    gap_x = body.x - other.x
    gap_y = body.y - other.y
    new_x = gap_x + body.dx
    new_y = gap_y + body.dy
    return (
        overlaps(new_x, new_y, body.radius + other.radius)
        and new_x * new_x + new_y * new_y < gap_x * gap_x + gap_y * gap_y
    )
