"""Pictures for displayio, which draws the HUD and the menus."""

# compiler: set-up none

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import readinto
from displayio import Bitmap, Palette, TileGrid

from game.assets.layouts import BITMAP_DEPTH, BITMAP_HEAD

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.assets.pack import Pack


class Picture:
    def __init__(
        self, bitmap: Bitmap, palette: Palette, image_width: int, image_height: int
    ) -> None:
        self.bitmap = bitmap
        self.palette = palette
        self.image_width = image_width
        self.image_height = image_height

    def grid(self, x: int, y: int, columns: int = 1, rows: int = 1, image: int = 0) -> TileGrid:
        """Returns a grid that shows `image` in each of its places."""
        return TileGrid(
            self.bitmap,
            pixel_shader=self.palette,
            width=columns,
            height=rows,
            tile_width=self.image_width,
            tile_height=self.image_height,
            default_tile=image,
            x=x,
            y=y,
        )


def load_picture(pack: Pack, name: str, opaque: bool = False) -> Picture:
    """Unless the picture is `opaque`, colour 0 is transparent."""
    width, height, image_width, image_height, palette = open_picture(pack, name)
    if not opaque:
        palette.make_transparent(0)
    return Picture(read_rows(pack, width, height, palette), palette, image_width, image_height)


def open_picture(pack: Pack, name: str) -> tuple[int, int, int, int, Palette]:
    """Returns a picture's size, image size and palette, and leaves the pack at its first row."""
    pack.seek("bitmap/" + name)
    width, height, image_width, image_height, colours = pack.unpack(BITMAP_HEAD)
    return width, height, image_width, image_height, palette_of(pack.unpack(f"<{colours}I"))


def read_rows(pack: Pack, width: int, rows: int, palette: Palette) -> Bitmap:
    bitmap = Bitmap(width, rows, len(palette))
    readinto(bitmap, pack.file, BITMAP_DEPTH, reverse_pixels_in_element=True)
    return bitmap


def palette_of(colours: Sequence[int]) -> Palette:
    palette = Palette(len(colours))
    for index, colour in enumerate(colours):
        palette[index] = colour
    return palette
