"""Text as rows of cells in the game's own font, which every firmware can show.

A cell takes a byte of heap and changes at once. A label's letter takes 130 bytes and 4 ms.
"""

from __future__ import annotations

from bitmaptools import fill_region
from displayio import Bitmap, Group
from micropython import const

from game.view import palette_of, sprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from displayio import TileGrid

WIDE = const(6)
_TALL = const(8)
_FIRST = const(32)
_GLYPHS = const(108)
WHITE = const(0xFFFFFF)
GOLD = const(0xFFD028)
GREY = const(0xA8B4C0)
NIGHT = const(0x10121C)


def glyphs(text: str) -> bytearray:
    """The font's cell for each character. An accent that is typed on its own has none."""
    cells = bytearray()
    for index in range(len(text)):
        # A slice, since a character that is taken by index or by a loop costs a name for good.
        code = ord(text[index : index + 1])
        if code >= _FIRST + _GLYPHS or code < _FIRST:
            from game.view.accents import substitute

            code = substitute(code)
        if code:
            cells.append(code - _FIRST)
    return cells


class Strip:
    """A row of cells that can be rewritten a cell a frame, with nothing allocated."""

    def __init__(self, grid: TileGrid) -> None:
        self.grid = grid
        self.wanted = bytearray(grid.width)
        self.shown = bytearray(grid.width)

    def write(self, text: str) -> None:
        """Shows a text at once, cut or padded to fit."""
        count = len(self.wanted)
        self.wanted[:] = (glyphs(text) + bytes(count))[:count]
        while self.catch_up():
            pass

    def catch_up(self) -> bool:
        """Shows one of the wanted cells that is not yet shown, if there is one."""
        wanted = self.wanted
        shown = self.shown
        if wanted == shown:
            return False
        index = 0
        while wanted[index] == shown[index]:
            index += 1
        self.grid[index] = shown[index] = wanted[index]
        return True


class Font:
    def __init__(self) -> None:
        from game.view.art import load

        self.bitmap = load("font")[0]
        self.icons = load("hud", Bitmap(128, 16, 16))
        self.inks = {}
        for ink in (WHITE, GOLD, GREY):
            self.inks[ink] = palette_of((0, ink), False)

    def strip(self, cells: int, x: int, y: int, ink: int = WHITE, text: str = "") -> Strip:
        strip = Strip(sprite((self.bitmap, self.inks[ink]), WIDE, _TALL, cells))
        strip.grid.x = x
        strip.grid.y = y
        strip.write(text)
        return strip

    def centred(self, text: str, y: int, ink: int = WHITE) -> TileGrid:
        return self.strip(len(text) or 1, 80 - len(text) * WIDE // 2, y, ink, text).grid

    def box(self, text: str, width: int = 0, height: int = 0) -> Group:
        """A frame in the middle of the arena with a heading in it, and perhaps more lines."""
        lines = text.split("\n")
        width = width or max(map(len, lines)) * WIDE + 8
        height = height or 10 * len(lines) + 4
        # Two rows, repeated, take far less heap than a whole picture.
        bitmap = Bitmap(width + 2, 2, 2)
        fill_region(bitmap, 1, 0, width + 1, 1, 1)
        grid = sprite((bitmap, palette_of((GREY, NIGHT))), width + 2, 1, 1, height + 2)
        grid[0] = grid[height + 1] = 1
        grid.x = 79 - width // 2
        grid.y = 71 - height // 2
        group = Group()
        group.append(grid)
        for index, line in enumerate(lines):
            group.append(self.centred(line, grid.y + 4 + 10 * index, WHITE if index else GOLD))
        return group
