"""From the list of levels to play, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.custom import mode_for
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def level_list(app: App) -> Screen:
    return app.home(app)


def play_file(app: App, path: str, seed: int) -> Screen:
    from game.rules.level_file import read_level_file

    with open(path, "rb") as file:
        level = read_level_file(file).level()
    return Play(app, "mission", mode_for(seed, level), app.home)
