"""The game's font, in the form that adafruit_display_text takes."""

from displayio import Bitmap

from game.view.art import load
from game.view.text import WIDE, glyphs

_TALL = 8


class _Glyph:
    dx = dy = shift_y = 0
    shift_x = WIDE
    height = _TALL

    def __init__(self, bitmap: Bitmap, cell: int) -> None:
        self.bitmap = bitmap
        self.tile_index = cell
        # A space then takes no sprite.
        self.width = WIDE if cell else 0


class LabelFont:
    ascent = _TALL
    descent = 0

    def __init__(self) -> None:
        self._bitmap = load("font")[0]

    def get_bounding_box(self) -> tuple[int, int]:
        return WIDE, _TALL

    def get_glyph(self, code: int) -> _Glyph | None:
        cells = glyphs(chr(code))
        return _Glyph(self._bitmap, cells[0]) if cells else None
