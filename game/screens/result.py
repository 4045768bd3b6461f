"""How a match ended: its best shot, a few figures, and where to go from there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import draw_line, fill_region
from displayio import Bitmap, Group

from game.modes.catalogue import MAX_STARS
from game.physics.tilemap import cell_of
from game.physics.tiles import MIRROR, SPECIAL, WALL
from game.physics.units import COLUMNS, PLACES, ROWS, TILE_PIXELS
from game.rules.trail import point_x, point_y, points_in
from game.screens.page import PAGE_LEFT, PAGE_TOP, TEXT_PITCH, Page
from game.ui.thumbnail import thumbnail
from game.view.font import GOLD, GREY, NO_STAR, STAR
from game.view.pictures import Picture, load_picture, palette_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.modes.highlights import Highlights
    from game.ui.menu import Row

# A player who is still hammering A when the match ends must get to see the result.
_INPUT_LOCK_TICKS = 30
_SCALE = 3
_PICTURE_WIDTH = _SCALE * COLUMNS
_PICTURE_HEIGHT = _SCALE * ROWS
_STATS_LEFT = PAGE_LEFT + _PICTURE_WIDTH + 5
_STAT_LETTERS = 12
# Two lines of text fit under the picture.
BEST_SHOT_TOP = PAGE_TOP + _PICTURE_HEIGHT + 3
FOOTNOTE_TOP = BEST_SHOT_TOP + TEXT_PITCH
_WRECK_CELL = 5
_LINE = 1
_VICTIM = 2
_SHOOTER = 3
_RIM = 4
# A shot meets only base tiles, so its map needs no more than their colours: see `thumbnail`.
_BASE_COLOURS = (0, 7, 8) + (3,) * (MIRROR - WALL) + (0xB0E8FF,) * (SPECIAL - MIRROR)
_TRAIL_COLOURS = (0, GOLD, 0xFF4038, 0x22D8F8, GREY)


def result_page(
    app: App,
    heading: str,
    won: bool,
    highlights: Highlights,
    stats: list[tuple[str, object]],
    choices: list[Row],
    back: Callable[[], None] | None = None,
) -> Page:
    """`stats` are up to four names and values. B goes `back`, or else takes the last choice."""
    page = Page(app, "result", heading)
    page.input_lock_ticks = _INPUT_LOCK_TICKS
    if highlights.best_kills:
        _show_best_shot(app, highlights)
    else:
        _show_emblem(app, won)
    for number, (name, value) in enumerate(stats):
        text = name + " " * (_STAT_LETTERS - len(name) - len(str(value))) + str(value)
        app.layers.append(app.font.line(text, _STATS_LEFT, PAGE_TOP + 2 + TEXT_PITCH * number))
    page.show_choices(choices, back)
    return page


def stars_text(stars: int) -> str:
    return STAR * stars + NO_STAR * (MAX_STARS - stars)


def shooting_stats(highlights: Highlights) -> list[tuple[str, object]]:
    return [
        ("Shots", highlights.shots),
        ("Kills", highlights.kills),
        ("Banked", highlights.bank_kills),
    ]


def _show_emblem(app: App, won: bool) -> None:
    picture = load_picture(app.pack, "trophy" if won else "tanks/blue")
    scale = 1 if won else 2
    left = PAGE_LEFT + (_PICTURE_WIDTH - scale * picture.cell_width) // 2
    top = PAGE_TOP + (_PICTURE_HEIGHT - scale * picture.cell_height) // 2
    emblem = Group(scale=scale, x=left, y=top)
    emblem.append(picture.grid(0, 0, cell=0 if won else _WRECK_CELL))
    app.layers.append(emblem)


def _show_best_shot(app: App, highlights: Highlights) -> None:
    tiles, theme = highlights.best_tiles, highlights.best_theme
    terrain = bytes(tiles[cell_of(place)] for place in range(PLACES))
    app.layers.append(
        thumbnail(app.pack, terrain, _BASE_COLOURS, theme, PAGE_LEFT, PAGE_TOP, _SCALE)
    )
    app.layers.append(_trail_picture(highlights.best_trail).grid(PAGE_LEFT, PAGE_TOP))
    walls = highlights.best_bounces
    how = "direct" if not walls else "1 wall" if walls == 1 else f"{walls} walls"
    text = f"Best: double, {how}" if highlights.best_kills > 1 else f"Best shot: {how}"
    app.layers.append(app.font.line(text, PAGE_LEFT, BEST_SHOT_TOP, GREY))


def _trail_picture(trail: bytearray) -> Picture:
    bitmap = Bitmap(_PICTURE_WIDTH, _PICTURE_HEIGHT, len(_TRAIL_COLOURS))
    # One theme's floor is the page's own, so the map needs an edge.
    bitmap.fill(_RIM)
    fill_region(bitmap, 1, 1, _PICTURE_WIDTH - 1, _PICTURE_HEIGHT - 1, 0)
    points = [
        (point_x(trail, back) * _SCALE // TILE_PIXELS, point_y(trail, back) * _SCALE // TILE_PIXELS)
        for back in range(points_in(trail))
    ]
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        draw_line(bitmap, x, y, next_x, next_y, _LINE)
    for (x, y), colour in ((points[-1], _SHOOTER), (points[0], _VICTIM)):
        right, bottom = min(x + 2, _PICTURE_WIDTH), min(y + 2, _PICTURE_HEIGHT)
        fill_region(bitmap, max(x - 1, 0), max(y - 1, 0), right, bottom, colour)
    palette = palette_of(_TRAIL_COLOURS)
    palette.make_transparent(0)
    return Picture(bitmap, palette, _PICTURE_WIDTH, _PICTURE_HEIGHT)
