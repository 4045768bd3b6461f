"""The routes of a level that is played. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.loader.routes import level_list
from game.modes.custom import mode_for, stars_for
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen


def play_file(app: App, path: str, seed: int) -> Screen | None:
    app.loader.forget_screen()
    from game.screens.levels.files import play_file

    return play_file(app, path, seed)


def bad_level(app: App, path: str, problem: str) -> Screen:
    from game.screens.levels.files import bad_level

    return bad_level(app, path, problem)


def play_level(app: App, level: Level, seed: int, path: str, key: bytes) -> Screen:
    if level.boss or app.players:
        app.loader.forget_screen()
    if level.boss:
        app.loader.keep_for_screen(resident.boss)
    if app.players:
        app.loader.keep_for_screen(resident.for_two)
    mission = mode_for(seed, level)
    name = mission.screen_name
    if app.players and mission.parked:
        from game.screens.party.turns import TakingTurns

        return TakingTurns(app, app.players, name, mission, after_file, mission, path, key)
    if app.players:
        from game.screens.party.shared_play import play_for_two

        return play_for_two(app, app.players, name, mission, after_file, mission, path, key)
    return Play(app, name, mission, after_file, mission, path, key)


def after_file(app: App, mission: Mission, path: str, key: bytes) -> None:
    """Saves a won level's stars before its page is loaded. Giving up leads back to the list."""
    if not mission.finished:
        app.go(level_list, path)
        return
    app.loader.forget_screen()
    from game.saving import save_level_stars

    save_level_stars(app, key, stars_for(mission))
    app.go(_result, mission, path)


def _result(app: App, mission: Mission, path: str) -> Screen:
    from game.screens.levels.files import file_result

    return file_result(app, mission, path)


def try_drawing(app: App, draft: Draft, level: Level) -> Screen:
    app.loader.forget_screen()
    if level.boss:
        app.loader.keep_for_screen(resident.boss)
    from game.screens.levels.trial import Trial

    return Trial(app, draft, level)
