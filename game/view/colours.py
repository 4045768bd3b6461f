"""Colours in the display's 16 bits, and the palettes of them that the arena's layers take."""

from __future__ import annotations

from game.assets.layouts import GLYPH_COLOURS

COLOUR_BYTES = 2
GLYPH_PALETTE_BYTES = COLOUR_BYTES * GLYPH_COLOURS


def display_colour(rgb: int) -> int:
    """Converts 0xRRGGBB to 5 bits of red, 6 of green and 5 of blue."""
    return (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F)


def true_colour(colour: int) -> int:
    """Converts a colour of the display's back to 0xRRGGBB."""
    return (colour & 0xF800) << 8 | (colour & 0x07E0) << 5 | (colour & 0x001F) << 3


def set_colour(palette: memoryview | bytearray, index: int, colour: int) -> None:
    """The display takes the high byte first."""
    palette[COLOUR_BYTES * index] = colour >> 8
    palette[COLOUR_BYTES * index + 1] = colour & 0xFF


def get_colour(palette: memoryview | bytearray, index: int) -> int:
    return palette[COLOUR_BYTES * index] << 8 | palette[COLOUR_BYTES * index + 1]


def copy_glyph_colours(
    colours: memoryview, image: int, palettes: memoryview | bytearray, number: int
) -> None:
    """Copies the colours of one image of a sheet of glyphs to palette `number` of `palettes`."""
    ahead = (image - number) * GLYPH_PALETTE_BYTES
    at = number * GLYPH_PALETTE_BYTES
    end = at + GLYPH_PALETTE_BYTES
    while at < end:
        palettes[at] = colours[at + ahead]
        at += 1
