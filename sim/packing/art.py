"""Reads a picture's text, and lays it out in each form that the game can load: see docs/art.md."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.assets import layouts
from game.view.colours import display_colour
from sim.packing.asset_text import AssetText

_DIGITS = ".123456789abcdef"
_MAX_COLOURS = len(_DIGITS)
_MAX_SIDE = 512
_MAX_IMAGE = 255
_SHADES_PER_GLYPH = layouts.GLYPH_COLOURS - 1
# One byte must hold the number of glyphs before the last plane.
_MAX_PLANE_IMAGES = 255 // (layouts.PLANES - 1)

# Pixels are colour numbers, row by row.
Pixels = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Art:
    colours: list[int]
    rows: Pixels
    image_width: int
    image_height: int

    @property
    def images(self) -> list[Pixels]:
        """Returns the images in reading order, without the blank ones at the end."""
        tops = range(0, len(self.rows), self.image_height)
        lefts = range(0, len(self.rows[0]), self.image_width)
        images: list[Pixels] = [
            [
                row[left : left + self.image_width]
                for row in self.rows[top : top + self.image_height]
            ]
            for top, left in product(tops, lefts)
        ]
        while len(images) > 1 and not any(map(any, images[-1])):
            images.pop()
        return images


def read_art(text: AssetText) -> Art:
    """Raises UserError, with the file and the line."""
    width, height = text.numbers("size", 2, _MAX_SIDE)
    has_images = text.next_word() == "cell"
    image_width, image_height = (
        text.numbers("cell", 2, _MAX_IMAGE) if has_images else (width, height)
    )
    if max(image_width, image_height) > _MAX_IMAGE:
        raise text.error(f"a picture over {_MAX_IMAGE} pixels needs a 'cell' line")
    if width % image_width or height % image_height:
        raise text.error("the size must be a whole number of images")
    colours = [_colour(text, word) for word in text.words_after("colours")]
    if not 1 <= len(colours) <= _MAX_COLOURS:
        raise text.error(f"a picture has 1 to {_MAX_COLOURS} colours, each RRGGBB with no #")
    rows = [_row(text, "".join(words), width, len(colours)) for words in text]
    if len(rows) != height:
        raise text.error(f"{len(rows)} rows, not {height}")
    return Art(colours, rows, image_width, image_height)


def forms_of(art: Art, special_tiles: Art | None = None) -> Iterator[tuple[str, bytes]]:
    """Yields each form that the picture's images are small and simple enough for.

    Only a theme is given the special tiles. In any other picture, colour 0 is clear.
    """
    yield "bitmap", _bitmap(art)
    side = max(art.image_width, art.image_height)
    images = art.images
    head = struct.pack(layouts.SHEET_HEAD, art.image_width, art.image_height, min(len(images), 255))
    colours = _display_colours(art)
    is_tiles = art.image_width == art.image_height == layouts.GLYPH_SIDE
    if special_tiles:
        if is_tiles:
            both = colours, colours[:1] + _display_colours(special_tiles)[1:]
            yield "planes", head + _planes(images + special_tiles.images[1:], both, opaque=True)
        return
    colours[0] = layouts.CLEAR
    if is_tiles and len(images) <= _MAX_PLANE_IMAGES:
        yield "planes", head + _planes(images, (colours, colours), opaque=False)
    if side <= 2 * layouts.FRAME_SIDE:
        yield "frames", head + _palette(colours) + b"".join(map(_frames, images))
    shades = [_shades(art, image) for image in images]
    if side <= layouts.GLYPH_SIDE and all(len(used) <= _SHADES_PER_GLYPH for used in shades):
        palettes = b"".join(_glyph_palette(used, colours) for used in shades)
        yield "glyphs", head + palettes + b"".join(map(_glyph, images, shades))


def _display_colours(art: Art) -> list[int]:
    colours = [display_colour(colour) for colour in art.colours]
    return colours + [layouts.CLEAR] * (_MAX_COLOURS - len(colours))


def _colour(text: AssetText, word: str) -> int:
    if len(word) != 6 or word.lower().strip("0123456789abcdef"):
        raise text.error(f"{word!r} is not a colour; write it as RRGGBB")
    colour = int(word, 16)
    if display_colour(colour) == layouts.CLEAR:
        raise text.error(f"the display takes {word} for transparent; choose a colour near it")
    return colour


def _row(text: AssetText, digits: str, width: int, colours: int) -> list[int]:
    if len(digits) != width:
        raise text.error(f"row is {len(digits)} wide, not {width}")
    row = [_DIGITS.find(digit) for digit in digits.lower().replace("0", ".")]
    for digit, colour in zip(digits, row, strict=True):
        if not 0 <= colour < colours:
            raise text.error(f"{digit!r} is not one of this picture's {colours} colours")
    return row


def _nibbles(pixels: Iterable[int]) -> bytes:
    digits = "".join(f"{pixel:x}" for pixel in pixels)
    return bytes.fromhex(digits + "0" * (len(digits) % 2))


def _bitmap(art: Art) -> bytes:
    size = len(art.rows[0]), len(art.rows), art.image_width, art.image_height, len(art.colours)
    colours = struct.pack(f"<{len(art.colours)}I", *art.colours)
    return struct.pack(layouts.BITMAP_HEAD, *size) + colours + b"".join(map(_nibbles, art.rows))


def _palette(colours: Sequence[int]) -> bytes:
    return struct.pack(f">{len(colours)}H", *colours)


def _padded(image: Pixels, side: int, centred: bool) -> Pixels:
    left = (side - len(image[0])) // 2 * centred
    top = (side - len(image)) // 2 * centred
    rows = [[0] * side for _ in range(side)]
    for row, pixels in zip(rows[top:], image, strict=False):
        row[left : left + len(pixels)] = pixels
    return rows


def _frames(image: Pixels) -> bytes:
    frame = layouts.FRAME_SIDE
    side = -(-max(len(image), len(image[0])) // frame) * frame
    rows = _padded(image, side, centred=True)
    return b"".join(
        _nibbles(row[left : left + frame])
        for top, left in product(range(0, side, frame), repeat=2)
        for row in rows[top : top + frame]
    )


def _shades(art: Art, image: Pixels) -> list[int]:
    """Returns the colours of an image's glyph: the sheet's if it has few enough, else its own."""
    if len(art.colours) <= layouts.GLYPH_COLOURS:
        return list(range(1, len(art.colours)))
    return sorted({pixel for row in image for pixel in row} - {0})


def _glyph_palette(
    shades: Sequence[int], colours: Sequence[int], rest: int = layouts.CLEAR
) -> bytes:
    shown = [colours[shade] for shade in shades]
    return _palette([rest, *shown, *[layouts.CLEAR] * (_SHADES_PER_GLYPH - len(shown))])


def _glyph(image: Pixels, shades: Sequence[int]) -> bytes:
    """Packs two bits per pixel, the leftmost lowest. A colour that is not in `shades` is 0."""
    values = {shade: value for value, shade in enumerate(shades, 1)}
    return b"".join(
        sum(values.get(pixel, 0) << 2 * x for x, pixel in enumerate(row)).to_bytes(2, "little")
        for row in _padded(image, layouts.GLYPH_SIDE, centred=False)
    )


def _planes(images: list[Pixels], palettes: Sequence[Sequence[int]], opaque: bool) -> bytes:
    """Splits images into planes. A pixel that no plane claims gets the sixteenth colour."""
    starts = range(0, layouts.PLANES * _SHADES_PER_GLYPH, _SHADES_PER_GLYPH)
    planes = [range(start, start + _SHADES_PER_GLYPH) for start in starts]
    # In a sheet that is not opaque, the sixteenth colour would fill its clear pixels too.
    colours = [
        _glyph_palette(shades, one, one[-1] if opaque and shades is planes[-1] else layouts.CLEAR)
        for shades in planes
        for one in palettes
    ]
    glyphs: list[bytes] = []
    firsts = []
    for shades in planes:
        reach = [max(map(max, image)) >= shades.start or not opaque for image in images]
        needed = [number for number, reaches in enumerate(reach) if reaches] or [0]
        first = min(needed[0], len(glyphs))
        firsts.append(len(glyphs) - first)
        glyphs += [_glyph(image, shades) for image in images[first : needed[-1] + 1]]
    return b"".join([*colours, *glyphs, bytes(firsts)])
