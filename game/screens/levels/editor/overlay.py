"""Boxes that lie over the level and take the buttons, and a cursor on a grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import fill_region
from displayio import Bitmap

from game.assets import cues
from game.ui.box import Box
from game.ui.menu import ROW_PITCH, Menu
from game.view.font import GOLD
from game.view.pictures import Picture, palette_of
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.ui.menu import Row


# The margin leaves room for a menu's cursor.
_MARGIN_LETTERS = 2


class Grid:
    """`left` and `top` are where its first square starts on the screen."""

    def __init__(
        self, columns: int, rows: int, left: int, top: int, width: int, height: int, index: int
    ) -> None:
        self.columns = columns
        self.rows = rows
        self.left = left
        self.top = top
        # The width and the height are those of one square.
        self.width = width
        self.height = height
        self.index = index
        # In a keyboard, these are the letters that the squares type.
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


class Overlay:
    """A box of text, which any press closes."""

    # An overlay with a cursor on a grid keeps the grid here.
    grid: Grid | None = None

    def __init__(self, app: App, box: Box, close: Callable[[], None]) -> None:
        self.app = app
        self.box = box
        self.close = close

    def tick(self) -> None:
        if self.app.buttons.pressed:
            self.close()


class MenuOverlay(Overlay):
    def __init__(
        self,
        app: App,
        text: str,
        rows: Callable[[], list[Row]],
        back: Callable[[], None],
        letters: int,
        index: int = 0,
    ) -> None:
        count = len(rows())
        box = Box(app.font, text, letters + _MARGIN_LETTERS, count * ROW_PITCH)
        Overlay.__init__(self, app, box, back)
        self.menu = Menu(app, box.layers, rows, back, box.text_bottom + 1, count, letters, index)

    def tick(self) -> None:
        self.menu.tick()


class GridOverlay(Overlay):
    """A frame shows the square that the cursor is on."""

    grid: Grid

    def show_grid(self, grid: Grid) -> None:
        self.grid = grid
        bitmap = Bitmap(grid.width, grid.height, 2)
        fill_region(bitmap, 1, 1, grid.width - 1, grid.height - 1, 1)
        palette = palette_of((GOLD, 0))
        palette.make_transparent(1)
        picture = Picture(bitmap, palette, grid.width, grid.height)
        self._frame = picture.grid(grid.left_of(grid.index), grid.top_of(grid.index))
        self.box.layers.append(self._frame)

    def move_cursor(self, typed: int) -> None:
        grid = self.grid
        self.app.sound.play(cues.MOVE)
        grid.move(typed)
        self._frame.x = grid.left_of(grid.index)
        self._frame.y = grid.top_of(grid.index)
