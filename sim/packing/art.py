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
_MAX_CELL = 255
_SHADES_PER_GLYPH = layouts.GLYPH_COLOURS - 1
# One byte must hold the number of glyphs before the last plane.
_MAX_PLANE_CELLS = 255 // (layouts.PLANES - 1)

# Pixels are colour numbers, row by row.
Pixels = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Art:
    colours: list[int]
    rows: Pixels
    cell_width: int
    cell_height: int

    @property
    def cells(self) -> list[Pixels]:
        """Returns the cells in reading order, without the blank ones at the end."""
        tops = range(0, len(self.rows), self.cell_height)
        lefts = range(0, len(self.rows[0]), self.cell_width)
        cells: list[Pixels] = [
            [row[left : left + self.cell_width] for row in self.rows[top : top + self.cell_height]]
            for top, left in product(tops, lefts)
        ]
        while len(cells) > 1 and not any(map(any, cells[-1])):
            cells.pop()
        return cells


def read_art(text: AssetText) -> Art:
    """Raises UserError, with the file and the line."""
    width, height = text.numbers("size", 2, _MAX_SIDE)
    has_cells = text.next_word() == "cell"
    cell_width, cell_height = text.numbers("cell", 2, _MAX_CELL) if has_cells else (width, height)
    if max(cell_width, cell_height) > _MAX_CELL:
        raise text.error(f"a picture over {_MAX_CELL} pixels needs a 'cell' line")
    if width % cell_width or height % cell_height:
        raise text.error("the size must be a whole number of cells")
    colours = [_colour(text, word) for word in text.words_after("colours")]
    if not 1 <= len(colours) <= _MAX_COLOURS:
        raise text.error(f"a picture has 1 to {_MAX_COLOURS} colours, each RRGGBB with no #")
    rows = [_row(text, "".join(words), width, len(colours)) for words in text]
    if len(rows) != height:
        raise text.error(f"{len(rows)} rows, not {height}")
    return Art(colours, rows, cell_width, cell_height)


def forms_of(art: Art, special_tiles: Art | None = None) -> Iterator[tuple[str, bytes]]:
    """Yields each form that the picture's cells are small and simple enough for.

    Only a theme is given the special tiles. In any other picture, colour 0 is clear.
    """
    yield "bitmap", _bitmap(art)
    side = max(art.cell_width, art.cell_height)
    cells = art.cells
    head = struct.pack(layouts.SHEET_HEAD, art.cell_width, art.cell_height, min(len(cells), 255))
    colours = _display_colours(art)
    is_tiles = art.cell_width == art.cell_height == layouts.GLYPH_SIDE
    if special_tiles:
        if is_tiles:
            both = colours, colours[:1] + _display_colours(special_tiles)[1:]
            yield "planes", head + _planes(cells + special_tiles.cells[1:], both, opaque=True)
        return
    colours[0] = layouts.CLEAR
    if is_tiles and len(cells) <= _MAX_PLANE_CELLS:
        yield "planes", head + _planes(cells, (colours, colours), opaque=False)
    if side <= 2 * layouts.FRAME_SIDE:
        yield "frames", head + _palette(colours) + b"".join(map(_frames, cells))
    shades = [_shades(art, cell) for cell in cells]
    if side <= layouts.GLYPH_SIDE and all(len(used) <= _SHADES_PER_GLYPH for used in shades):
        palettes = b"".join(_glyph_palette(used, colours) for used in shades)
        yield "glyphs", head + palettes + b"".join(map(_glyph, cells, shades))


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
    size = len(art.rows[0]), len(art.rows), art.cell_width, art.cell_height, len(art.colours)
    colours = struct.pack(f"<{len(art.colours)}I", *art.colours)
    return struct.pack(layouts.BITMAP_HEAD, *size) + colours + b"".join(map(_nibbles, art.rows))


def _palette(colours: Sequence[int]) -> bytes:
    return struct.pack(f">{len(colours)}H", *colours)


def _padded(cell: Pixels, side: int, centred: bool) -> Pixels:
    left = (side - len(cell[0])) // 2 * centred
    top = (side - len(cell)) // 2 * centred
    rows = [[0] * side for _ in range(side)]
    for row, pixels in zip(rows[top:], cell, strict=False):
        row[left : left + len(pixels)] = pixels
    return rows


def _frames(cell: Pixels) -> bytes:
    frame = layouts.FRAME_SIDE
    side = -(-max(len(cell), len(cell[0])) // frame) * frame
    rows = _padded(cell, side, centred=True)
    return b"".join(
        _nibbles(row[left : left + frame])
        for top, left in product(range(0, side, frame), repeat=2)
        for row in rows[top : top + frame]
    )


def _shades(art: Art, cell: Pixels) -> list[int]:
    """Returns the colours of a cell's glyph: the sheet's if it has few enough, else the cell's."""
    if len(art.colours) <= layouts.GLYPH_COLOURS:
        return list(range(1, len(art.colours)))
    return sorted({pixel for row in cell for pixel in row} - {0})


def _glyph_palette(
    shades: Sequence[int], colours: Sequence[int], rest: int = layouts.CLEAR
) -> bytes:
    shown = [colours[shade] for shade in shades]
    return _palette([rest, *shown, *[layouts.CLEAR] * (_SHADES_PER_GLYPH - len(shown))])


def _glyph(cell: Pixels, shades: Sequence[int]) -> bytes:
    """Packs two bits per pixel, the leftmost lowest. A colour that is not in `shades` is 0."""
    values = {shade: value for value, shade in enumerate(shades, 1)}
    return b"".join(
        sum(values.get(pixel, 0) << 2 * x for x, pixel in enumerate(row)).to_bytes(2, "little")
        for row in _padded(cell, layouts.GLYPH_SIDE, centred=False)
    )


def _planes(cells: list[Pixels], palettes: Sequence[Sequence[int]], opaque: bool) -> bytes:
    """Splits cells into planes. A pixel that no plane claims gets the sixteenth colour."""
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
        reach = [max(map(max, cell)) >= shades.start or not opaque for cell in cells]
        needed = [number for number, reaches in enumerate(reach) if reaches] or [0]
        first = min(needed[0], len(glyphs))
        firsts.append(len(glyphs) - first)
        glyphs += [_glyph(cell, shades) for cell in cells[first : needed[-1] + 1]]
    return b"".join([*colours, *glyphs, bytes(firsts)])
