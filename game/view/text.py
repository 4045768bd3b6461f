"""The game's own font, which every firmware can show."""

from __future__ import annotations

from adafruit_display_text.label import Label
from displayio import TileGrid
from micropython import const

from game.view.art import Sheet, palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDE = const(6)
_TALL = const(8)
_FIRST = const(32)
_GLYPHS = const(108)
# The symbols that follow ASCII in font.txt.
STAR, HOLLOW_STAR, RIGHT, LEFT, UP, DOWN = "\x7f\x80\x81\x82\x83\x84"
LOCK, BAR, EMPTY_BAR = "\x88\x89\x8a"
# What stands in for each letter from U+00C0 to U+017F.
_ACCENTED = (
    b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
    b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
    b"lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
WHITE = const(0xFFFFFF)
GOLD = const(0xFFD028)
GREY = const(0xA8B4C0)
NIGHT = const(0x10121C)


def glyph_of(character: str) -> int:
    """The font's cell for a character, or -1 for an accent that is typed on its own."""
    code = ord(character)
    if code >= _FIRST + _GLYPHS or code < _FIRST:
        if 0x300 <= code < 0x370:
            return -1
        code = _ACCENTED[code - 0xC0] if 0xC0 <= code < 0x180 else 39 if code == 0x2019 else 63
    return code - _FIRST


class Strip:
    """A row of cells that can be rewritten a cell a frame, with nothing allocated."""

    def __init__(self, grid: TileGrid) -> None:
        self.grid = grid
        self.wanted = bytearray(grid.width)
        self._shown = bytearray(grid.width)

    def write(self, text: str) -> None:
        """Shows a text at once, cut or padded to fit."""
        cells = [cell for cell in map(glyph_of, text[: 2 * len(self.wanted)]) if cell >= 0]
        for index in range(len(self.wanted)):
            cell = cells[index] if index < len(cells) else 0
            if cell != self._shown[index]:
                self.grid[index] = self.wanted[index] = self._shown[index] = cell

    def catch_up(self) -> bool:
        """Shows one of the wanted cells that is not yet shown, if there is one."""
        wanted = self.wanted
        shown = self._shown
        if wanted == shown:
            return False
        index = 0
        while wanted[index] == shown[index]:
            index += 1
        self.grid[index] = shown[index] = wanted[index]
        return True


class _Glyph:
    dx = dy = shift_y = 0
    shift_x = WIDE
    height = _TALL

    def __init__(self, sheet: Sheet, cell: int) -> None:
        self.bitmap = sheet.bands[0]
        self.tile_index = cell
        self.width = WIDE if cell else 0


class Font:
    """Makes labels, and strips for text that changes: a label takes 4 ms a letter to change."""

    ascent = _TALL
    descent = 0

    def __init__(self) -> None:
        self.sheet = Sheet("font", opaque=True)
        self.inks = {ink: palette_of((0, ink), False) for ink in (WHITE, GOLD, GREY)}
        for code in range(_FIRST, _FIRST + _GLYPHS):
            # The board allocates each one-letter string once. Better now than during play.
            chr(code)

    def label(self, text: str, top: int, ink: int = WHITE, scale: int = 1) -> Label:
        """Centred on the screen."""
        font: Any = self
        left = 80 - (len(text) * WIDE - 1) * scale // 2
        return Label(font, text=text, color=ink, scale=scale, x=left, y=top + _TALL // 2 * scale)

    def strip(self, cells: int, left: int, top: int, ink: int = WHITE, text: str = "") -> Strip:
        strip = Strip(self.sheet.grid(WIDE, _TALL, cells))
        strip.grid.pixel_shader = self.inks[ink]
        strip.grid.x = left
        strip.grid.y = top
        strip.write(text)
        return strip

    def get_bounding_box(self) -> tuple[int, int]:
        return WIDE, _TALL

    def get_glyph(self, code: int) -> _Glyph | None:
        cell = glyph_of(chr(code))
        return _Glyph(self.sheet, cell) if cell >= 0 else None
