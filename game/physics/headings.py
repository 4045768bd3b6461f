"""The 128 headings, of which 0 is up and 32 is right, and the four directions along the tiles."""

from __future__ import annotations

from array import array

HEADINGS = 128
HALF_TURN = HEADINGS // 2
QUARTER_TURN = HEADINGS // 4
EIGHTH_TURN = HEADINGS // 8
# This masks any number down to a heading.
WHOLE_TURN = HEADINGS - 1

NORTH = 0
EAST = 1
SOUTH = 2
WEST = 3
DIRECTIONS = 4

_SINE_SHIFT = 12
_SINE_ONE = 1 << _SINE_SHIFT
# A parabola fits the arctangent over an eighth of a turn: steps = t * (A - t * B), t in 256ths.
_ARCTAN_A = 5530
_ARCTAN_B_FIFTHS = 28


def _sine_table() -> array[int]:
    # The values are written out, since the board's floats would round differently from a PC's.
    rise = [
        0, 201, 401, 601, 799, 995, 1189, 1380, 1567, 1751, 1931, 2106, 2276, 2440, 2598, 2751,
        2896, 3035, 3166, 3290, 3406, 3513, 3612, 3703, 3784, 3857, 3920, 3973, 4017, 4052, 4076,
        4091, 4096,
    ]  # fmt: skip
    arch = [rise[min(step, HALF_TURN - step)] for step in range(HALF_TURN)]
    return array("h", arch + [-value for value in arch])


_SINE = _sine_table()


def across(heading: int, length: int) -> int:
    """Returns the x part of a step along a heading. The result is even, as `flight` needs."""
    return (_SINE[heading & WHOLE_TURN] * length + _SINE_ONE) >> (_SINE_SHIFT + 1) << 1


def down(heading: int, length: int) -> int:
    """Returns the y part of a step along a heading. The result is even."""
    return across(heading - QUARTER_TURN, length)


def turn_between(start: int, goal: int) -> int:
    """Returns the shorter turn, from -64 to 63 steps. A positive turn is to the right."""
    return ((goal - start + HALF_TURN) & WHOLE_TURN) - HALF_TURN


def direction_of(heading: int) -> int:
    """Returns the nearest of the four directions."""
    return (heading + EIGHTH_TURN) // QUARTER_TURN % DIRECTIONS


def reverse(direction: int) -> int:
    return direction ^ SOUTH


def heading_of(dx: int, dy: int) -> int:
    """Returns the heading nearest to an offset, to within a step."""
    width = dx if dx > 0 else -dx
    height = dy if dy > 0 else -dy
    if width == height == 0:
        return 0
    tangent = (width << 8) // height if width < height else (height << 8) // width
    steps = (tangent * (_ARCTAN_A - tangent * _ARCTAN_B_FIFTHS // 5) + (1 << 15)) >> 16
    if width >= height:
        steps = QUARTER_TURN - steps
    if dy > 0:
        steps = HALF_TURN - steps
    return -steps & WHOLE_TURN if dx < 0 else steps
