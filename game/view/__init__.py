"""Sprites, HUD, effects and sound. They read the world and never change it."""

from __future__ import annotations

from displayio import Bitmap, Palette, TileGrid
from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Sequence

    Picture = tuple[Bitmap, Palette]

# Every screen draws its theme into this one bitmap.
TILES = Bitmap(128, 16, 16)


def sprite(picture: Picture, width: int, height: int, columns: int = 1, rows: int = 1) -> TileGrid:
    """One cell of a sheet, or a grid of them, each `width` by `height` pixels."""
    return TileGrid(
        picture[0],
        pixel_shader=picture[1],
        width=columns,
        height=rows,
        tile_width=width,
        tile_height=height,
    )


def block(width: int, height: int, colour: int) -> Picture:
    return Bitmap(width, height, 1), palette_of((colour,))


def palette_of(colours: Sequence[int] | Palette, opaque: bool = True) -> Palette:
    palette = Palette(len(colours))
    for index in range(len(colours)):
        palette[index] = colours[index] or 0
    if not opaque:
        palette.make_transparent(0)
    return palette
