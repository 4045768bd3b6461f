"""The last few places at which a shot changed its course, in pixels.

A trail is a bare bytearray, since every shell has one. It is a ring of x and y in turn, and then
how many points have been added.
"""

from struct import pack_into

from game.physics.units import PIXEL_SHIFT

_MAX_POINTS = 7
_ADDED = 2 * _MAX_POINTS
# This `struct` format covers a whole trail.
_WHOLE_TRAIL = "15s"


def new_trail() -> bytearray:
    return bytearray(_ADDED + 1)


def points_in(trail: bytearray) -> int:
    return min(trail[_ADDED], _MAX_POINTS)


def point_x(trail: bytearray, back: int) -> int:
    """`back` counts from the newest point, which is 0."""
    return trail[(trail[_ADDED] - 1 - back) % _MAX_POINTS * 2]


def point_y(trail: bytearray, back: int) -> int:
    return trail[(trail[_ADDED] - 1 - back) % _MAX_POINTS * 2 + 1]


def start_trail(trail: bytearray, x: int, y: int) -> None:
    trail[_ADDED] = 0
    add_point(trail, x, y)


def add_point(trail: bytearray, x: int, y: int) -> None:
    added = trail[_ADDED]
    at = added % _MAX_POINTS * 2
    trail[at] = x >> PIXEL_SHIFT
    trail[at + 1] = y >> PIXEL_SHIFT
    # Once the ring is full, only the count's remainder matters, so the count stays in a byte.
    trail[_ADDED] = added + 1 if added < 2 * _MAX_POINTS else _MAX_POINTS + 1


def copy_trail(source: bytearray, target: bytearray) -> None:
    # Copying by a slice would allocate.
    pack_into(_WHOLE_TRAIL, target, 0, source)
