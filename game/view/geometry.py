"""The layout of the screen, in pixels."""

from game.physics.units import PIXEL, PIXEL_SHIFT

WIDTH = 160
HEIGHT = 128
HUD_HEIGHT = 16
# The arena's outermost pixels show its outer wall, so nothing else is drawn outside this field.
FIELD_LEFT = 1
FIELD_TOP = HUD_HEIGHT + 1
FIELD_RIGHT = WIDTH - 1
FIELD_BOTTOM = HEIGHT - 1

_HALF_PIXEL = PIXEL // 2


def to_left(width: int) -> int:
    """Returns the offset from a position to the left edge of a picture centred there, rounded."""
    return (1 - width) * _HALF_PIXEL


def left_for(x: int, width: int) -> int:
    return x + to_left(width) >> PIXEL_SHIFT


def top_for(y: int, height: int) -> int:
    return y + (to_left(height) + HUD_HEIGHT * PIXEL) >> PIXEL_SHIFT
