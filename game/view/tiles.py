"""A grid of 8 px tiles in 16 colours that covers the arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import GLYPH_BYTES, GLYPH_COLOURS, PLANE_COLOURS, PLANES
from game.physics.units import COLUMNS, PLACES, ROWS
from game.view.colours import COLOUR_BYTES, get_colour
from game.view.geometry import HUD_HEIGHT
from game.view.stage import glyph_layer

if TYPE_CHECKING:
    from game.view.atlas import Atlas
    from game.view.stage import GlyphLayer


class Tiles:
    """A glyph has only three colours, so this is several layers that share one map."""

    def __init__(self, atlas: Atlas, name: str) -> None:
        sheet = atlas.planes(name)
        self._palettes = atlas.memory[sheet.colours_at : sheet.images_at]
        self._glyphs = bytearray(PLACES)
        self.layers: list[GlyphLayer] = []
        for plane in range(PLANES):
            first = atlas.memory[atlas.used - PLANES + plane]
            bank = atlas.glyph_bank(sheet.images_at + first * GLYPH_BYTES)
            palette = atlas.palette(sheet.colours_at + plane * PLANE_COLOURS * COLOUR_BYTES)
            layer = glyph_layer(COLUMNS, ROWS, bank, palette, self._glyphs)
            layer.move(0, HUD_HEIGHT)
            self.layers.append(layer)

    def put(self, place: int, look: int) -> bool:
        """Shows the sheet's image `look` at a place, and returns whether that is a change."""
        changed = self._glyphs[place] != look + 1
        self._glyphs[place] = look + 1
        return changed

    def colour(self, index: int) -> int:
        """Returns one of the sheet's first fifteen colours, in 16 bits."""
        plane, shade = divmod(index, GLYPH_COLOURS - 1)
        return get_colour(self._palettes, plane * PLANE_COLOURS + shade + 1)
