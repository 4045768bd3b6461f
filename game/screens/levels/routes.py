"""The routes of a level that is played. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes import custom  # noqa: F401

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen


def play_file(app: App, path: str, seed: int) -> Screen:
    app.loader.forget_screen()
    from game.screens.levels.files import play_file

    return play_file(app, path, seed)


def after_file(app: App, mission: Mission, path: str, key: bytes) -> None:
    app.loader.forget_screen()
    from game.screens.levels.files import after_file

    after_file(app, mission, path, key)


def try_drawing(app: App, draft: Draft, level: Level) -> Screen:
    app.loader.forget_screen()
    from game.screens.levels.trial import Trial

    return Trial(app, draft, level)
