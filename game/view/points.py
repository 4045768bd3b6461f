"""Points that pop up where they were earned, with their multiplier."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import GLYPH_COLOURS, GLYPH_SIDE
from game.view.colours import get_colour, set_colour
from game.view.geometry import FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, left_for, top_for
from game.view.painter import Drawable
from game.view.stage import SECOND_PALETTE, glyph_layer

if TYPE_CHECKING:
    from game.modes.counters import ScorePopup
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

_MAX_GLYPHS = 8
# These are glyphs of points.txt. The points are white, and the multiplier is gold.
_GOLD_ZERO = 2
_WHITE_ZERO = SECOND_PALETTE + _GOLD_ZERO
_TIMES = 12
# These are colours of points.txt.
_GOLD = 2
_WHITE = 3
# The points are raised by this many pixels, to clear the blast.
_RISE = 10


class Points(Drawable):
    def __init__(
        self,
        atlas: Atlas,
        sheet: Sheet,
        painter: Painter,
        world: World,
        popup: ScorePopup,
        others: list[Drawable],
    ) -> None:
        """These points keep clear of the `others`."""
        self._glyphs = bytearray(_MAX_GLYPHS)
        bank = atlas.glyph_bank(sheet.images_at)
        palette = atlas.palette(sheet.colours_at)
        set_colour(palette, GLYPH_COLOURS + _GOLD, get_colour(palette, _WHITE))
        layer = glyph_layer(_MAX_GLYPHS, 1, bank, palette, self._glyphs)
        super().__init__(layer, GLYPH_SIDE, GLYPH_SIDE)
        self._painter = painter
        self._world = world
        self._popup = popup
        self._others = others
        # This is the last tick of the pop-up on the screen, or 0 while there is none.
        self._shown_until = 0

    def draw(self) -> None:
        popup = self._popup
        is_due = self._world.tick < popup.until
        if self._shown_until:
            if not is_due or popup.until != self._shown_until:
                self._shown_until = 0
                self._painter.hide(self)
        elif is_due and self._painter.has_spare_time():
            self._shown_until = popup.until
            self._show(popup)

    def _show(self, popup: ScorePopup) -> None:
        length = self._write(0, popup.points, _WHITE_ZERO)
        if popup.multiplier > 1:
            self._glyphs[length] = _TIMES
            length = self._write(length + 1, popup.multiplier, _GOLD_ZERO)
        for index in range(length, _MAX_GLYPHS):
            self._glyphs[index] = 0
        width = GLYPH_SIDE * length
        self.right = self.left + width
        left = max(FIELD_LEFT, min(left_for(popup.x, width), FIELD_RIGHT - width))
        top = max(FIELD_TOP, top_for(popup.y, GLYPH_SIDE) - _RISE)
        for other in self._others:
            is_in_line = other.left < left + width and left < other.right
            if is_in_line and other.top - GLYPH_SIDE < top < other.bottom:
                top = other.top - GLYPH_SIDE
                if top < FIELD_TOP:
                    top = other.bottom
        self._painter.place(self, left, top)
        # Painting takes about as long as one sprite for every two glyphs.
        self._painter.frame_load += length // 2

    def _write(self, start: int, number: int, zero: int) -> int:
        """Writes a number's glyphs from `start` on, and returns where they end."""
        if number >= 10:
            start = self._write(start, number // 10, zero)
        self._glyphs[start] = zero + number % 10
        return start + 1
