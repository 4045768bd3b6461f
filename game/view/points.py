"""Points that pop up where they were earned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import GLYPH_SIDE
from game.view.geometry import FIELD_RIGHT, FIELD_TOP, left_for, top_for
from game.view.painter import Drawable
from game.view.stage import glyph_layer

if TYPE_CHECKING:
    from game.modes.counters import ScorePopup
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

_MAX_DIGITS = 5
# This is the glyph for the digit 0.
_ZERO = 2
# The points are raised by this many pixels, to clear the blast.
_RISE = 10


class Points(Drawable):
    def __init__(
        self, atlas: Atlas, sheet: Sheet, painter: Painter, world: World, popup: ScorePopup
    ) -> None:
        self._glyphs = bytearray(_MAX_DIGITS)
        bank = atlas.glyph_bank(sheet.cells_at)
        layer = glyph_layer(_MAX_DIGITS, 1, bank, atlas.palette(sheet.colours_at), self._glyphs)
        super().__init__(layer, GLYPH_SIDE, GLYPH_SIDE)
        self._painter = painter
        self._world = world
        self._popup = popup
        # This is the last tick of the pop-up on the screen, or 0 while there is none.
        self._shown_until = 0

    def draw(self) -> None:
        popup = self._popup
        painter = self._painter
        is_due = self._world.tick < popup.until
        if self._shown_until:
            if is_due and popup.until == self._shown_until:
                return
            self._shown_until = 0
            painter.hide(self)
        if is_due and painter.has_spare_time():
            self._shown_until = popup.until
            width = GLYPH_SIDE * self._write(popup.points)
            self.right = self.left + width
            left = max(1, min(left_for(popup.x, width), FIELD_RIGHT - width))
            painter.place(self, left, max(FIELD_TOP, top_for(popup.y, GLYPH_SIDE) - _RISE))

    def _write(self, points: int) -> int:
        """Sets the glyphs, and returns how many digits there are."""
        digits = 1
        while digits < _MAX_DIGITS and points >= 10**digits:
            digits += 1
        for index in range(_MAX_DIGITS):
            shown = index < digits
            self._glyphs[index] = _ZERO + points // 10 ** (digits - 1 - index) % 10 if shown else 0
        return digits
