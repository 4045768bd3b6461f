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

# As in `level_marks`, which is too big to keep loaded.
PLAYER = const(4)
SPOT = const(18)
TARGET = const(19)
_PLUS = const(17)

# An entry of the log is a place, the mark that it does not hold now, and a bit for the first
# entry of a stroke. The log is a ring, longer than the longest stroke.
_MASK = const(511)
_FIRST = const(1 << 15)
# How many entries are kept while the level is tried.
_MOST = const(128)


class Canvas:
    def __init__(self, marks: bytearray, history: array[int] | None) -> None:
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
        self.log = array("H", bytes(2 * (_MASK + 1)))
        self.start = self.index = self.first = 0
        for item in history or ():
            self.log[self.index] = item
            self.index += 1
        self.end = self.index

    def history(self) -> array[int]:
        """The latest whole strokes."""
        first = max(self.start, self.index - _MOST)
        while first < self.index and self.log[first & _MASK] < _FIRST:
            first += 1
        return array("H", [self.log[index & _MASK] for index in range(first, self.index)])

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
        self.log[self.index & _MASK] = self.first | place << 5 | mark
        self.first = 0
        self._swap(self.index)
        self.index = self.end = self.index + 1
        # The oldest stroke goes whole, before the ring runs into it.
        if self.end - self.start > _MASK:
            self.start += 1
            while self.log[self.start & _MASK] < _FIRST:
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
            if self.index > start and self.log[self.index & _MASK] >= _FIRST:
                break
            self._swap(self.index)
            self.index += 1
        return self.index > start

    def _swap(self, index: int) -> int:
        """Makes or takes back one change. Says whether it is the first of its stroke."""
        item = self.log[index & _MASK]
        place = item >> 5 & 511
        self.log[index & _MASK] = item & ~31 | self.marks[place]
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
