"""Loads the pictures: see docs/art.md."""

from binascii import unhexlify
from io import BytesIO

from bitmaptools import readinto
from displayio import Bitmap, Palette, TileGrid

from game.view.assets import AssetError, lines_of


class Sheet:
    """`bands` cuts a tall picture into bitmaps of `band_rows`, which fit a fragmented heap."""

    def __init__(self, name: str, opaque: bool = False, band_rows: int = 0) -> None:
        self.bands: list[Bitmap] = []
        try:
            self._read("art/" + name, band_rows)
        except (OSError, ValueError, StopIteration, EOFError):
            raise AssetError("art/" + name)
        self.palette = palette_of(self.colours, opaque)

    def grid(self, wide: int, tall: int, columns: int = 1, rows: int = 1) -> TileGrid:
        """A sprite, or a grid of cells, each `wide` by `tall` pixels."""
        return TileGrid(
            self.bands[0],
            pixel_shader=self.palette,
            width=columns,
            height=rows,
            tile_width=wide,
            tile_height=tall,
        )

    def _read(self, name: str, band_rows: int) -> None:
        lines = lines_of(name)
        _, wide, tall = next(lines).split()
        width, height = int(wide), int(tall)
        self.colours = [int(word, 16) for word in next(lines).split()[1:]]
        band_rows = band_rows or height
        for _ in range(height // band_rows):
            pixels = BytesIO()
            for _ in range(band_rows):
                # A row is hexadecimal once its dots are zeros, so no loop over pixels is needed.
                row = next(lines).replace(b" ", b"").replace(b".", b"0")
                if len(row) != width:
                    raise ValueError
                pixels.write(unhexlify(row))
            pixels.seek(0)
            band = Bitmap(width, band_rows, len(self.colours))
            readinto(band, pixels, 4, reverse_pixels_in_element=True)
            self.bands.append(band)
        # To the end, so that the file closes.
        if list(lines):
            raise ValueError


def palette_of(colours: list[int] | tuple[int, ...], opaque: bool = True) -> Palette:
    palette = Palette(len(colours))
    for index, colour in enumerate(colours):
        palette[index] = colour
    if not opaque:
        palette.make_transparent(0)
    return palette
