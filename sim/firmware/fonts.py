"""`fontio`, and the font of `terminalio`."""

from functools import cache, cached_property
from importlib import import_module
from typing import Any, NamedTuple

from sim.firmware.bitmaps import Bitmap

_WIDTH, _HEIGHT = 6, 12
_CODEPOINTS = range(0x20, 0x7F)


class Glyph(NamedTuple):
    bitmap: Bitmap
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


@cache
def _blinka_font() -> Any:
    return import_module("terminalio").FONT


class BuiltinFont:
    """Blinka has the firmware's glyphs, but not in one bitmap, and sets them a pixel too low."""

    @cached_property
    def bitmap(self) -> Bitmap:
        atlas = Bitmap(_WIDTH * len(_CODEPOINTS), _HEIGHT, 2)
        for tile, codepoint in enumerate(_CODEPOINTS):
            picture = _blinka_font().get_glyph(codepoint).bitmap
            for y in range(_HEIGHT):
                for x in range(_WIDTH):
                    atlas[tile * _WIDTH + x, y] = picture[x, y]
        return atlas

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, codepoint: int, /) -> Glyph | None:
        if codepoint not in _CODEPOINTS:
            return None
        return Glyph(self.bitmap, _CODEPOINTS.index(codepoint), _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)
