"""A framed box in the middle of the arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import fill_region
from displayio import Bitmap, Group

from game.view.font import GOLD, GREY, LETTER_WIDTH, NIGHT, WHITE
from game.view.geometry import HEIGHT, HUD_HEIGHT, WIDTH
from game.view.pictures import Picture, palette_of

if TYPE_CHECKING:
    from game.view.font import Font

LINE_PITCH = 10
_PADDING = 4
_INSIDE = 0
_EDGE = 1


class Box:
    """The text's first line is a heading. `left`, `top`, `right` and `bottom` are the bounds."""

    def __init__(self, font: Font, text: str, letters: int = 0, spare_height: int = 0) -> None:
        """The box is at least `letters` wide, and has `spare_height` pixels free below the text."""
        lines = text.split("\n")
        width = min(WIDTH - 2, max(letters, max(map(len, lines))) * LETTER_WIDTH + 2 * _PADDING + 2)
        height = LINE_PITCH * len(lines) + 2 * _PADDING - 2 + spare_height
        self.left = (WIDTH - width) // 2
        self.top = (HUD_HEIGHT + HEIGHT - height) // 2
        self.right = self.left + width
        self.bottom = self.top + height
        self.text_bottom = self.top + _PADDING + LINE_PITCH * len(lines)
        # Whoever shows the box paints these upgrades' icons at its foot.
        self.icons = bytearray()
        # Two rows, repeated, take far less heap than a whole picture.
        rows = Bitmap(width, 2, 2)
        fill_region(rows, 1, _INSIDE, width - 1, _INSIDE + 1, 1)
        frame = Picture(rows, palette_of((GREY, NIGHT)), width, 1).grid(
            self.left, self.top, 1, height
        )
        frame[0] = frame[height - 1] = _EDGE
        self.layers = Group()
        self.layers.append(frame)
        for number, line in enumerate(lines):
            y = self.top + _PADDING + LINE_PITCH * number
            self.layers.append(font.centred(line, y, WHITE if number else GOLD))
