"""From the list of trick shots, through one of them, to its result.

Pages are imported when they are shown, so that they are not in the heap during play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.trick import Trick
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def trick_menu(app: App, number: int = 0) -> Screen:
    from game.screens.trick_pages import list_page

    return list_page(app, number, play_trick)


def play_trick(app: App, number: int) -> Screen:
    from game.assets.levels import load_level, trick_name

    trick = Trick(number, load_level(app.pack, trick_name(number)))
    stars = app.progress.stars

    def record() -> None:
        stars[number - 1] = max(stars[number - 1], trick.stars)

    return Play(app, "trick", trick, lambda app: _result(app, trick, number), record=record)


def _result(app: App, trick: Trick, number: int) -> Screen:
    if not trick.finished:
        return trick_menu(app, number)
    from game.screens.trick_pages import solved_page

    return solved_page(app, trick, number, play_trick)
