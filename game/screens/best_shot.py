"""A picture of a match's best shot, on a map of the arena in which it was made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import draw_line, fill_region
from displayio import Bitmap

from game.physics.tilemap import cell_of
from game.physics.tiles import MIRROR, SPECIAL, WALL
from game.physics.units import COLUMNS, PLACES, ROWS, TILE_PIXELS
from game.rules.trail import point_x, point_y, points_in
from game.ui.thumbnail import thumbnail
from game.view.font import GOLD, GREY
from game.view.pictures import Picture, palette_of

if TYPE_CHECKING:
    from game.app import App
    from game.modes.highlights import Highlights

_LINE = 1
_VICTIM = 2
_SHOOTER = 3
_RIM = 4
# A shot meets only base tiles, so its map needs no more than their colours: see `thumbnail`.
_BASE_COLOURS = (0, 7, 8) + (3,) * (MIRROR - WALL) + (0xB0E8FF,) * (SPECIAL - MIRROR)
# These are the colours of the victim and the shooter.
USUAL_ENDS = (0xFF4038, 0x22D8F8)


def show_best_shot(
    app: App, highlights: Highlights, x: int, y: int, scale: int, ends: tuple[int, int] = USUAL_ENDS
) -> None:
    """Each tile is `scale` pixels square."""
    tiles, theme = highlights.best_tiles, highlights.best_theme
    terrain = bytes(tiles[cell_of(place)] for place in range(PLACES))
    app.layers.append(thumbnail(app.pack, terrain, _BASE_COLOURS, theme, x, y, scale))
    app.layers.append(_trail_picture(highlights.best_trail, scale, ends).grid(x, y))


def _trail_picture(trail: bytearray, scale: int, ends: tuple[int, int]) -> Picture:
    colours = (0, GOLD) + ends + (GREY,)
    width, height = scale * COLUMNS, scale * ROWS
    bitmap = Bitmap(width, height, len(colours))
    # The theme's floor may be the page's own, so the map needs an edge.
    bitmap.fill(_RIM)
    fill_region(bitmap, 1, 1, width - 1, height - 1, 0)
    points = [
        (point_x(trail, back) * scale // TILE_PIXELS, point_y(trail, back) * scale // TILE_PIXELS)
        for back in range(points_in(trail))
    ]
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        draw_line(bitmap, x, y, next_x, next_y, _LINE)
    for (x, y), colour in ((points[-1], _SHOOTER), (points[0], _VICTIM)):
        right, bottom = min(x + 2, width), min(y + 2, height)
        fill_region(bitmap, max(x - 1, 0), max(y - 1, 0), right, bottom, colour)
    palette = palette_of(colours)
    palette.make_transparent(0)
    return Picture(bitmap, palette, width, height)
