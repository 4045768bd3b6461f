"""The title picture."""

from displayio import Bitmap, Group, TileGrid

from game.view.art import bands, palette_of

# Small pieces fit a fragmented heap.
_BAND_ROWS = 4


def title_picture() -> Group:
    group = Group()
    for number, (bitmap, palette, _) in enumerate(bands("title", _BAND_ROWS)):
        group.append(TileGrid(bitmap, pixel_shader=palette, y=number * _BAND_ROWS))
    return group


def progress_bar(steps: int) -> TileGrid:
    """For the picture's foot. Set a cell to 1 to fill it."""
    wide = 120 // steps
    bitmap = Bitmap(wide, 4, 2)
    for pixel in range(2 * wide, 4 * wide):
        bitmap[pixel] = 1
    inks = palette_of((0x485068, 0xFFD028))
    left = 80 - wide * steps // 2
    return TileGrid(
        bitmap, pixel_shader=inks, width=steps, tile_width=wide, tile_height=2, x=left, y=119
    )
