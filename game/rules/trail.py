"""The last few places at which a shot changed its course."""

from __future__ import annotations

from game.physics.units import PIXEL_SHIFT

_MOST_POINTS = 8


class Trail:
    """Points are in pixels, and are counted back from the newest, which is 0."""

    def __init__(self) -> None:
        # A ring of x and y in turn.
        self._ring = bytearray(2 * _MOST_POINTS)
        self._added = 0

    def clear(self) -> None:
        self._added = 0

    def add(self, x: int, y: int) -> None:
        at = 2 * (self._added % _MOST_POINTS)
        self._ring[at] = x >> PIXEL_SHIFT
        self._ring[at + 1] = y >> PIXEL_SHIFT
        self._added += 1

    def copy(self, other: Trail) -> None:
        # Not by a slice, which would allocate.
        for at in range(2 * _MOST_POINTS):
            self._ring[at] = other._ring[at]
        self._added = other._added

    def points(self) -> int:
        return min(self._added, _MOST_POINTS)

    def x(self, back: int) -> int:
        return self._ring[2 * ((self._added - 1 - back) % _MOST_POINTS)]

    def y(self, back: int) -> int:
        return self._ring[2 * ((self._added - 1 - back) % _MOST_POINTS) + 1]
