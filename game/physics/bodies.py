"""Round things in the arena: the one hit test, and an index that finds the few near a point."""

from __future__ import annotations

from micropython import const

from game.physics.tilemap import COLUMNS, ROWS

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

_SHIFT = const(11)


def overlaps(dx: int, dy: int, reach: int) -> bool:
    """Whether two circles overlap, given their offset and the sum of their radii."""
    # The box comes first: it keeps the squares below 2**30, past which the board allocates.
    return -reach < dx < reach and -reach < dy < reach and dx * dx + dy * dy < reach * reach


def meeting(dx: int, dy: int, vx: int, vy: int, ticks: int, reach: int) -> int:
    """When, within `ticks`, a circle at this offset and velocity overlaps most; or -1."""
    dot = -(dx * vx + dy * vy)
    when = 0
    if dot > 0:
        pace = vx * vx + vy * vy
        when = (dot + (pace >> 1)) // pace
        if when > ticks:
            when = ticks
    return when if overlaps(dx + vx * when, dy + vy * when, reach) else -1


class Body:
    """One that is out of the index is out of play. The rules fill in what happens to it."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.x = self.y = 0
        # How far it went in its last move.
        self.dx = self.dy = 0
        self.bit = 0
        self.column = self.row = -1

    def struck(self, world: Any, shell: Any) -> bool:
        """A shell overlaps it. Returns whether that spends the shell."""
        return False

    def touched(self, world: Any, tank: Any) -> None:
        """A tank overlaps it."""

    def blasted(self, world: Any, owner: int) -> None:
        """A mine went off beside it."""


class BodyIndex:
    """Each body has a bit, which is set in the three columns and three rows around it.

    `columns[c] & rows[r]` is then every body within a tile of tile c, r.
    """

    def __init__(self) -> None:
        # Spare entries take the marks that fall outside the arena, on either side.
        self.columns = [0] * (COLUMNS + 2)
        self.rows = [0] * (ROWS + 2)

    def place(self, body: Body) -> None:
        column = body.x >> _SHIFT
        if column != body.column:
            move(self.columns, body.bit, body.column, column)
            body.column = column
        row = body.y >> _SHIFT
        if row != body.row:
            move(self.rows, body.bit, body.row, row)
            body.row = row

    def remove(self, body: Body) -> None:
        move(self.columns, body.bit, body.column, -1)
        move(self.rows, body.bit, body.row, -1)
        body.column = body.row = -1


def move(lines: list[int], bit: int, old: int, new: int) -> None:
    if old >= 0:
        lines[old - 1] ^= bit
        lines[old] ^= bit
        lines[old + 1] ^= bit
    if new >= 0:
        lines[new - 1] ^= bit
        lines[new] ^= bit
        lines[new + 1] ^= bit
