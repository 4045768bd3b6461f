"""A level's marks, their picture, and the changes that can be undone."""

from __future__ import annotations

from array import array

from bitmaptools import fill_region
from micropython import const

from game.physics.tilemap import COLUMNS, ROWS, STEPS, STRIDE, TileMap
from game.rules import ground
from game.view import sprite
from game.view.art import load
from game.view.floor import Floor

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    History = tuple[list[array[int]], int, int, int]

# As in `level_marks`, which is too big to keep loaded.
PLAYER = const(4)
SPOT = const(18)
TARGET = const(19)
_PLUS = const(17)

# An entry of the log is a place, the mark that it does not hold now, and a bit for the first
# entry of a stroke. The log is a ring, longer than the longest stroke, in four pieces
# that fit a fragmented heap.
_MASK = const(511)
_FIRST = const(1 << 15)


class Canvas:
    def __init__(self, marks: bytearray, history: History | None) -> None:
        self.marks = marks
        self.floor = Floor()
        self.floor.dress("yard")
        self.picture = load("marks")
        # A gold plus in the spare cell, since the theme's crate spot is meant to be faint.
        fill_region(self.picture[0], 139, 1, 141, 7, 12)
        fill_region(self.picture[0], 137, 3, 143, 5, 12)
        self.grid = sprite(self.picture, 8, 8, COLUMNS, ROWS)
        self.tiles = TileMap(bytes(COLUMNS * ROWS)).tiles
        self.ground = ground.Ground()
        for place in range(len(marks)):
            if marks[place]:
                self.put(place)
        self.floor.show(self.tiles, self.ground)
        history = history or ([array("H", bytes(256)) for _ in range(4)], 0, 0, 0)
        self.log, self.start, self.index, self.end = history
        self.first = 0

    def history(self) -> History:
        return self.log, self.start, self.index, self.end

    def begin(self) -> None:
        """What is painted from now on is undone in one step."""
        self.first = _FIRST

    def paint(self, place: int, mark: int) -> bool:
        """Says whether anything changed. The player is moved, as there is only one."""
        if self.marks[place] == mark:
            return False
        # The board searches bytes only for bytes.
        player = self.marks.find(bytes((PLAYER,))) if mark == PLAYER else -1
        if player >= 0:
            self.paint(player, 0)
        self.write(self.index, self.first | place << 5 | mark)
        self.first = 0
        self._swap(self.index)
        self.index = self.end = self.index + 1
        # The oldest stroke goes whole, before the ring runs into it.
        if self.end - self.start > _MASK:
            self.start += 1
            while self._read(self.start) < _FIRST:
                self.start += 1
        return True

    def undo(self) -> bool:
        if self.index == self.start:
            return False
        self.index -= 1
        while not self._swap(self.index):
            self.index -= 1
        return True

    def redo(self) -> bool:
        start = self.index
        while self.index < self.end:
            if self.index > start and self._read(self.index) >= _FIRST:
                break
            self._swap(self.index)
            self.index += 1
        return self.index > start

    def _read(self, index: int) -> int:
        return self.log[index >> 7 & 3][index & 127]

    def write(self, index: int, item: int) -> None:
        self.log[index >> 7 & 3][index & 127] = item

    def _swap(self, index: int) -> int:
        """Makes or takes back one change. Says whether it is the first of its stroke."""
        item = self._read(index)
        place = item >> 5 & 511
        self.write(index, item & ~31 | self.marks[place])
        self.marks[place] = item & 31
        cell = self.put(place)
        self.floor.paint(cell)
        # A tile's look depends on its neighbours.
        for step in STEPS:
            if 0 <= cell + step < ROWS * STRIDE and (cell + step) % STRIDE < COLUMNS:
                self.floor.paint(cell + step)
        return item & _FIRST

    def put(self, place: int) -> int:
        mark = self.marks[place]
        cell = place + place // COLUMNS
        self.tiles[cell] = mark if mark < PLAYER else 0
        self.ground.marks[cell] = ground.TARGET if mark == TARGET else 0
        self.grid[place] = cell_of(mark)
        return cell


def cell_of(mark: int) -> int:
    """The cell of marks.txt that lies over the floor."""
    return _PLUS if mark == SPOT else mark - PLAYER + 1 if PLAYER <= mark < SPOT else 0
