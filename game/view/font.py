"""Text as rows of images in the game's own font.

An image takes a byte of heap and changes at once, so this is for text that changes.
"""

# compiler: set-up none

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.geometry import WIDTH
from game.view.pictures import load_picture, palette_of

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.assets.pack import Pack

LETTER_WIDTH = 6
LETTER_HEIGHT = 8
# The font starts at the space, and has a few symbols of its own after ASCII.
FIRST_CODE = 32
ZERO_CODE = 48
_END_CODE = 140
STAR = "\x7f"
NO_STAR = "\x80"
RIGHT_ARROW = "\x81"
LEFT_ARROW = "\x82"
UP_ARROW = "\x83"
DOWN_ARROW = "\x84"
HEART = "\x87"
LOCK = "\x88"
BAR = "\x89"
EMPTY_BAR = "\x8a"

WHITE = 0xFFFFFF
GOLD = 0xFFD028
GREY = 0xA8B4C0
NIGHT = 0x10121C


class Strip:
    """A row of images."""

    def __init__(self, grid: TileGrid) -> None:
        self.grid = grid
        self.images = bytearray(grid.width)

    def put(self, index: int, image: int) -> None:
        # The display redraws an image that is set, even to what it was.
        if self.images[index] != image:
            self.grid[index] = self.images[index] = image

    def write(self, text: str) -> None:
        """The text is cut or padded to fit."""
        codes = font_codes(text)
        for index in range(len(self.images)):
            self.put(index, codes[index] - FIRST_CODE if index < len(codes) else 0)


class Font:
    def __init__(self, pack: Pack) -> None:
        self.picture = load_picture(pack, "font")
        self.inks = {ink: palette_of((NIGHT, ink)) for ink in (WHITE, GOLD, GREY)}

    def set_background(self, colour: int) -> None:
        """Sets the colour behind all text. A clear background would take twice as long to draw."""
        for palette in self.inks.values():
            palette[0] = colour

    def strip(self, letters: int, x: int, y: int, ink: int = WHITE, text: str = "") -> Strip:
        strip = Strip(self.picture.grid(x, y, letters))
        strip.grid.pixel_shader = self.inks[ink]
        if text:
            strip.write(text)
        return strip

    def line(self, text: str, x: int, y: int, ink: int = WHITE) -> TileGrid:
        return self.strip(len(text) or 1, x, y, ink, text).grid

    def centred(self, text: str, y: int, ink: int = WHITE) -> TileGrid:
        return self.line(text, (WIDTH - len(text) * LETTER_WIDTH) // 2, y, ink)


def font_codes(text: str) -> bytes:
    """Returns a code of the font's for each character, but none for an accent on its own."""
    # In UTF-8, each of the font's own symbols is this byte and then its code.
    data = text.encode().replace(b"\xc2", b"")
    if not data or (len(data) == len(text) and FIRST_CODE <= min(data) <= max(data) < _END_CODE):
        return data
    codes = bytearray()
    for index in range(len(text)):
        # This is a slice because the board keeps for good each character taken by index.
        code = ord(text[index : index + 1])
        if not FIRST_CODE <= code < _END_CODE:
            # The import is here because only users' own text has such characters.
            from game.view.accents import substitute

            code = substitute(code)
        if code:
            codes.append(code)
    return bytes(codes)
