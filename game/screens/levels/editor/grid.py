"""A cursor on a grid: of tiles, of brushes or of letters."""

from __future__ import annotations

from handheld import keys


class Grid:
    """`left` and `top` are where its first cell starts on the screen."""

    def __init__(
        self, columns: int, rows: int, left: int, top: int, width: int, height: int, index: int
    ) -> None:
        self.columns = columns
        self.rows = rows
        self.left = left
        self.top = top
        # Of a cell.
        self.width = width
        self.height = height
        self.index = index
        # What each cell types, if it is a keyboard.
        self.letters = ""

    def move(self, typed: int, wraps: bool = True) -> None:
        column = self.index % self.columns + keys.sideways(typed)
        row = self.index // self.columns + keys.downwards(typed)
        if not wraps:
            column = max(0, min(column, self.columns - 1))
            row = max(0, min(row, self.rows - 1))
        self.index = row % self.rows * self.columns + column % self.columns

    def left_of(self, index: int) -> int:
        return self.left + index % self.columns * self.width

    def top_of(self, index: int) -> int:
        return self.top + index // self.columns * self.height
