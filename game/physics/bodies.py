"""Round things in the arena, and an index that finds the few near a point."""

from __future__ import annotations

from game.physics.units import COLUMNS, ROWS, TILE_SHIFT

# A body is listed one tile to each side, and a large body two, which covers any shell touching it.
_MAX_SPAN = 2
_UNLISTED = -1


class Body:
    # These are the body's last move. A body that can move sets its own when it is made.
    dx = dy = 0

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.x = self.y = 0
        # The `BodyIndex` keeps the attributes below.
        self.in_play = False
        self.bit = 0
        self.column = self.row = _UNLISTED


def distance(one: Body, other: Body) -> int:
    """Returns the Manhattan distance, which is about how far apart two bodies are in a maze."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def has_left_tile(body: Body) -> bool:
    """Says whether the body is on another tile than the one that the index has for it."""
    return body.x >> TILE_SHIFT != body.column or body.y >> TILE_SHIFT != body.row


def lowest_bit(bits: int) -> int:
    return bits & -bits


class BodyIndex:
    """Each body in play has a bit, which is set in the columns and the rows around it.

    `columns[c] & rows[r]` is then every body that something small on tile c, r may touch.
    """

    def __init__(self) -> None:
        # Spare entries take the bits that fall outside the arena, on either side.
        self.columns = [0] * (COLUMNS + 2 * _MAX_SPAN)
        self.rows = [0] * (ROWS + 2 * _MAX_SPAN)

    def place(self, body: Body) -> None:
        """Puts a body in play, or notes that it has moved."""
        body.in_play = True
        column = body.x >> TILE_SHIFT
        if column != body.column:
            _relist(self.columns, body, body.column, column)
            body.column = column
        row = body.y >> TILE_SHIFT
        if row != body.row:
            _relist(self.rows, body, body.row, row)
            body.row = row

    def remove(self, body: Body) -> None:
        body.in_play = False
        _relist(self.columns, body, body.column, _UNLISTED)
        _relist(self.rows, body, body.row, _UNLISTED)
        body.column = body.row = _UNLISTED


def _relist(lines: list[int], body: Body, old: int, new: int) -> None:
    bit = body.bit
    span = 1 + (body.radius >> TILE_SHIFT)
    for offset in range(-span, span + 1):
        if old != _UNLISTED:
            lines[old + offset] ^= bit
        if new != _UNLISTED:
            lines[new + offset] ^= bit
