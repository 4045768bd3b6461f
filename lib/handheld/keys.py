"""The buttons. A set of them is an integer with a bit for each, in the shift register's order."""

B = 1
A = 2
START = 4
SELECT = 8
RIGHT = 16
DOWN = 32
UP = 64
LEFT = 128
DIRECTIONS = RIGHT | DOWN | UP | LEFT


def sideways(buttons: int) -> int:
    """Returns -1 for left, 1 for right, or else 0."""
    return bool(buttons & RIGHT) - bool(buttons & LEFT)


def downwards(buttons: int) -> int:
    """Returns -1 for up, 1 for down, or else 0."""
    return bool(buttons & DOWN) - bool(buttons & UP)
