"""How a match ended: its best shot, a few figures, and where to go from there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.modes.catalogue import MAX_STARS
from game.physics.units import COLUMNS, ROWS
from game.screens.best_shot import show_best_shot
from game.screens.page import PAGE_LEFT, PAGE_TOP, TEXT_PITCH, Page
from game.view.font import GREY, NO_STAR, STAR
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.app import App
    from game.modes.highlights import Highlights
    from game.ui.menu import Row

_SCALE = 3
_PICTURE_WIDTH = _SCALE * COLUMNS
_PICTURE_HEIGHT = _SCALE * ROWS
_STATS_LEFT = PAGE_LEFT + _PICTURE_WIDTH + 5
_STAT_LETTERS = 12
# Two lines of text fit under the picture.
BEST_SHOT_TOP = PAGE_TOP + _PICTURE_HEIGHT + 3
FOOTNOTE_TOP = BEST_SHOT_TOP + TEXT_PITCH
_WRECK_IMAGE = 5


class ResultPage(Page):
    def __init__(
        self,
        app: App,
        heading: str,
        won: bool,
        highlights: Highlights,
        stats: list[tuple[str, object]],
        choices: list[Row],
        theme: str = "foundry",
    ) -> None:
        """`stats` are up to four names and values. B takes the last choice."""
        super().__init__(app, "result", heading, theme)
        self.lock_input()
        if highlights.best_kills:
            show_best_shot(app, highlights, PAGE_LEFT, PAGE_TOP, _SCALE)
        else:
            _show_emblem(app, won)
        for number, (name, value) in enumerate(stats):
            top = PAGE_TOP + 2 + TEXT_PITCH * number
            app.layers.append(stat_line(app, name, value, _STATS_LEFT, top))
        self.show_choices(choices)


def result_page(
    app: App,
    heading: str,
    won: bool,
    highlights: Highlights,
    stats: list[tuple[str, object]],
    choices: list[Row],
) -> Page:
    """Returns a result page on which the best shot has a caption."""
    page = ResultPage(app, heading, won, highlights, stats, choices)
    if highlights.best_kills:
        walls = highlights.best_bounces
        how = "direct" if not walls else "1 wall" if walls == 1 else f"{walls} walls"
        text = f"Best: double, {how}" if highlights.best_kills > 1 else f"Best shot: {how}"
        app.layers.append(app.font.line(text, PAGE_LEFT, BEST_SHOT_TOP, GREY))
    return page


def stat_line(app: App, name: str, value: object, x: int, y: int) -> TileGrid:
    gap = " " * (_STAT_LETTERS - len(name) - len(str(value)))
    return app.font.line(name + gap + str(value), x, y)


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
    left = PAGE_LEFT + (_PICTURE_WIDTH - scale * picture.image_width) // 2
    top = PAGE_TOP + (_PICTURE_HEIGHT - scale * picture.image_height) // 2
    emblem = Group(scale=scale, x=left, y=top)
    emblem.append(picture.grid(0, 0, image=0 if won else _WRECK_IMAGE))
    app.layers.append(emblem)
