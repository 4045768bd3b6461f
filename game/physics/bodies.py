"""Round things in the arena, and an index that finds the few near a point."""

from micropython import const

from game.physics.tilemap import COLUMNS, ROWS

_SHIFT = const(11)


class Body:
    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.x = self.y = 0
        # How far it went in its last move.
        self.dx = self.dy = 0
        self.bit = 0
        self.column = self.row = -1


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
            _move(self.columns, body.bit, body.column, column)
            body.column = column
        row = body.y >> _SHIFT
        if row != body.row:
            _move(self.rows, body.bit, body.row, row)
            body.row = row

    def remove(self, body: Body) -> None:
        _move(self.columns, body.bit, body.column, -1)
        _move(self.rows, body.bit, body.row, -1)
        body.column = body.row = -1

    def around(self, body: Body) -> int:
        """The bits of the other bodies within two tiles of a placed one."""
        columns = self.columns
        rows = self.rows
        column = body.column
        row = body.row
        near = (columns[column - 1] | columns[column + 1]) & (rows[row - 1] | rows[row + 1])
        return near & ~body.bit


def _move(lines: list[int], bit: int, old: int, new: int) -> None:
    if old >= 0:
        lines[old - 1] ^= bit
        lines[old] ^= bit
        lines[old + 1] ^= bit
    if new >= 0:
        lines[new - 1] ^= bit
        lines[new] ^= bit
        lines[new + 1] ^= bit
