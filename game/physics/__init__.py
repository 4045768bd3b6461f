"""Whole-number geometry. Positions are in 256ths of a pixel, from the arena's top left, y down.

There are 128 headings: 0 is up and 32 is right.
"""

from array import array

from micropython import const

__all__ = ("across", "down", "heading_of", "turn_between")

HEADINGS = const(128)
QUARTER = const(32)
HALF = const(64)
_LAST = const(127)

# 4096 sin(x). Written out, since the board's floats would round differently from a PC's.
# A list, since the board would keep a tuple.
_RISE = [
    0, 201, 401, 601, 799, 995, 1189, 1380, 1567, 1751, 1931, 2106, 2276, 2440, 2598, 2751,
    2896, 3035, 3166, 3290, 3406, 3513, 3612, 3703, 3784, 3857, 3920, 3973, 4017, 4052, 4076,
    4091, 4096,
]  # fmt: skip
_ARCH = [_RISE[min(step, HALF - step)] for step in range(HALF)]
_SINE = array("h", _ARCH + [-value for value in _ARCH])
del _RISE, _ARCH


def across(heading: int, length: int) -> int:
    """The x part of a step along a heading. Always even: see `flight`."""
    return (_SINE[heading & _LAST] * length + 4096) >> 13 << 1


def down(heading: int, length: int) -> int:
    """The y part of a step along a heading. Always even."""
    return (_SINE[(heading - QUARTER) & _LAST] * length + 4096) >> 13 << 1


def turn_between(start: int, goal: int) -> int:
    """The shorter turn, from -64 to 63 steps; positive is to the right."""
    return ((goal - start + HALF) & _LAST) - HALF


def heading_of(dx: int, dy: int) -> int:
    """The heading nearest to an offset, to within a step."""
    width = dx if dx > 0 else -dx
    height = dy if dy > 0 else -dy
    if width == height == 0:
        return 0
    tan = (width << 8) // height if width < height else (height << 8) // width
    # A parabola fits the arctangent over an eighth of a turn.
    steps = (tan * (5530 - tan * 28 // 5) + 32768) >> 16
    if width >= height:
        steps = QUARTER - steps
    if dy > 0:
        steps = HALF - steps
    return -steps & _LAST if dx < 0 else steps
