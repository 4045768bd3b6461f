"""The text of notices, through adafruit_display_text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label

from game.view.font import FIRST_CODE, LETTER_HEIGHT, LETTER_WIDTH, WHITE, font_codes

if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap

    from game.view.font import Font


class _Glyph:
    dx = dy = shift_y = 0
    shift_x = LETTER_WIDTH
    height = LETTER_HEIGHT

    def __init__(self, bitmap: Bitmap, cell: int) -> None:
        self.bitmap = bitmap
        self.tile_index = cell
        # A space then takes no sprite.
        self.width = LETTER_WIDTH if cell else 0


class Labels:
    """The game's font, in the form that the library takes."""

    ascent = LETTER_HEIGHT
    descent = 0

    def __init__(self, font: Font) -> None:
        self._bitmap = font.picture.bitmap

    def get_bounding_box(self) -> tuple[int, int]:
        return LETTER_WIDTH, LETTER_HEIGHT

    def get_glyph(self, code: int) -> _Glyph | None:
        codes = font_codes(chr(code))
        return _Glyph(self._bitmap, codes[0] - FIRST_CODE) if codes else None

    def line(self, text: str, x: int, y: int) -> Label:
        """x, y is its top left corner."""
        font: Any = self
        return Label(font, text=text, color=WHITE, x=x, y=y + LETTER_HEIGHT // 2)


def wrap(text: str, letters: int) -> list[str]:
    """Breaks a text into lines. Its own line ends stay, and so does a line that fits."""
    lines = []
    for line in text.split("\n"):
        lines += [line] if len(line) <= letters else wrap_text_to_lines(line, letters)
    return lines
