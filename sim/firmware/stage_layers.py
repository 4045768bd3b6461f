"""`_stage.Layer` and `_stage.Text`: grids of tiles whose buffers the program may rewrite."""

from functools import lru_cache

from sim.firmware.checks import coordinate, within

# A picture is one long integer, so that one shift places a tile and one `&` clips it. It has
# PIXEL_BITS for each pixel and room for two of the widest tiles in each row: what a shift
# pushes past either side of a block lands in the spare half, and not in the next row.
BLOCK_PIXELS = 16
PIXEL_BITS = 16
ROW_BITS = 2 * BLOCK_PIXELS * PIXEL_BITS
WHOLE_PIXEL = (1 << PIXEL_BITS) - 1

_ART_BYTES, _PALETTE_BYTES = 2048, 32
_TRANSPARENT = 0xF81F
_MAX_GRID = 255
_LAST_FRAME, _LAST_ROTATION = 15, 7
_FRAME_BYTES, _GLYPH_BYTES = 128, 16
_GLYPH_PIXELS = 8
# A character with its top bit set takes the second four colours.
_GLYPHS, _GLYPH_COLOURS = 128, 4
# Each rotation says whether a tile's x and y change places, and then whether each runs backwards.
_TURNS = (
    (False, False, False),
    (True, False, True),
    (False, True, True),
    (True, True, False),
    (False, True, False),
    (True, False, False),
    (False, False, True),
    (True, True, True),
)

# A tile is two pictures: a mask with WHOLE_PIXEL wherever it is opaque, and its RGB565 colours.
Tile = tuple[int, int]


def _bytes_of(buffer: bytes, name: str, length: int | None = None) -> memoryview:
    view = memoryview(buffer).cast("B")
    if length is not None and len(view) != length:
        raise ValueError(f"{name} length must be {length}")
    return view


def _tile(indexes: list[int], side: int, palette: bytes) -> Tile:
    mask = colours = 0
    for number, index in enumerate(indexes):
        colour = palette[2 * index] << 8 | palette[2 * index + 1]
        if colour != _TRANSPARENT:
            place = number // side * ROW_BITS + number % side * PIXEL_BITS
            mask |= WHOLE_PIXEL << place
            colours |= colour << place
    return mask, colours


@lru_cache(maxsize=4096)
def _frame_tile(art: bytes, rotation: int, palette: bytes) -> Tile:
    indexes = [index for pair in art for index in divmod(pair, 16)]
    swapped, x_backwards, y_backwards = _TURNS[rotation]
    rows = [indexes[start : start + BLOCK_PIXELS] for start in range(0, len(indexes), BLOCK_PIXELS)]
    rows = [row[::-1] if x_backwards else row for row in (rows[::-1] if y_backwards else rows)]
    turned = [index for row in (zip(*rows, strict=True) if swapped else rows) for index in row]
    return _tile(turned, BLOCK_PIXELS, palette)


@lru_cache(maxsize=4096)
def _glyph_tile(art: bytes, first_colour: int, palette: bytes) -> Tile:
    indexes = [first_colour + (four >> shift & 3) for four in art for shift in (0, 2, 4, 6)]
    return _tile(indexes, _GLYPH_PIXELS, palette)


class Grid:
    """What the two kinds of layer share. Names with an underscore are for `stage.render`."""

    _side: int

    def __init__(self, width: int, height: int, art: memoryview, palette: bytes) -> None:
        self._columns = within(width, 0, _MAX_GRID, "width")
        self._rows = within(height, 0, _MAX_GRID, "height")
        self._art = art
        self._palette = _bytes_of(palette, "palette", _PALETTE_BYTES)
        # Decoded tiles are cached by code, along with the bytes that they were decoded from.
        self._tiles: dict[int, Tile] = {}
        self._art_seen, self._palette_seen = bytes(art), bytes(self._palette)
        self.move(0, 0)

    def move(self, x: int, y: int, /) -> None:
        self._left, self._top = coordinate(x, "x"), coordinate(y, "y")
        self._right = x + self._columns * self._side
        self._bottom = y + self._rows * self._side

    def _current_tiles(self) -> dict[int, Tile]:
        # `startswith` compares at memory speed, which `==` on a memoryview does not.
        if not (
            self._art_seen.startswith(self._art) and self._palette_seen.startswith(self._palette)
        ):
            self._art_seen, self._palette_seen = bytes(self._art), bytes(self._palette)
            self._tiles.clear()
        return self._tiles

    def _code(self, column: int, row: int) -> int:
        raise NotImplementedError

    def _decode(self, code: int) -> Tile:
        raise NotImplementedError


class Layer(Grid):
    """Tiles of 16 x 16 pixels in 16 colours: one frame throughout, or those that `grid` names."""

    _side = BLOCK_PIXELS

    def __init__(
        self, width: int, height: int, graphic: bytes, palette: bytes, /, *grid: bytes
    ) -> None:
        super().__init__(width, height, _bytes_of(graphic, "graphic", _ART_BYTES), palette)
        if len(grid) > 1:
            raise TypeError("function expected at most 5 arguments")
        self._map = _bytes_of(grid[0], "map") if grid else None
        # The firmware rounds down, and then reads past the end of a map with an odd count.
        if self._map is not None and 2 * len(self._map) < width * height:
            raise ValueError("map buffer too small")
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int, /) -> None:
        self._frame = within(frame, 0, _LAST_FRAME, "frame")
        self._rotation = within(rotation, 0, _LAST_ROTATION, "rotation")

    def _code(self, column: int, row: int) -> int:
        frame = self._frame
        if self._map is not None:
            pair = self._map[(row * self._columns + column) >> 1]
            frame = pair & 15 if column & 1 else pair >> 4
        return frame * len(_TURNS) + self._rotation

    def _decode(self, code: int) -> Tile:
        frame, rotation = divmod(code, len(_TURNS))
        art = self._art_seen[frame * _FRAME_BYTES : (frame + 1) * _FRAME_BYTES]
        return _frame_tile(art, rotation, self._palette_seen)


class Text(Grid):
    """Characters of 8 x 8 pixels in 4 colours. Character 0 is transparent."""

    _side = _GLYPH_PIXELS

    def __init__(
        self, width: int, height: int, font: bytes, palette: bytes, chars: bytes, /
    ) -> None:
        super().__init__(width, height, _bytes_of(font, "font", _ART_BYTES), palette)
        self._chars = _bytes_of(chars, "chars")
        if len(self._chars) < width * height:
            raise ValueError("chars buffer too small")

    def _code(self, column: int, row: int) -> int:
        return self._chars[row * self._columns + column]

    def _decode(self, code: int) -> Tile:
        second_colours, glyph = divmod(code, _GLYPHS)
        if not glyph:
            return 0, 0
        art = self._art_seen[glyph * _GLYPH_BYTES : (glyph + 1) * _GLYPH_BYTES]
        return _glyph_tile(art, second_colours * _GLYPH_COLOURS, self._palette_seen)
