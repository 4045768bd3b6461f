"""What lies on the floor, tile by tile, and which tiles have changed."""

from array import array

from micropython import const

from game.physics.tilemap import CELLS

# 0 is bare floor.
RUBBLE = const(1)
SCORCH = const(2)
SPOT = const(3)
# From here on a mark matters to the rules, and nothing is laid or drawn over it.
MINE = const(4)
LIT_MINE = const(5)
TARGET = const(6)
WARNING = const(7)
FIRE = const(8)

_LOG_MASK = const(63)


class Ground:
    def __init__(self) -> None:
        self.marks = bytearray(CELLS)
        self._log = array("H", bytes(2 * (_LOG_MASK + 1)))
        self.changes = 0

    def mark(self, cell: int, mark: int) -> None:
        if self.marks[cell] < WARNING or mark == FIRE:
            self.marks[cell] = mark
            self._log[self.changes & _LOG_MASK] = cell
            self.changes += 1

    def change(self, number: int) -> int:
        """The tile of one of the last 64 changes."""
        return self._log[number & _LOG_MASK]
