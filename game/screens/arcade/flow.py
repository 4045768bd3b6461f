"""Into the arcade, and into each arena. Of its screens, only this is in the heap during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.arena import Arena
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.screens.arcade.outing import Outing
    from game.screens.screen import Screen


def arcade_menu(app: App) -> Screen:
    from game.screens.arcade.menu import menu_page

    return menu_page(app, fight, arcade_menu)


def one_run(app: App, seed: int, driver: str) -> Screen:
    """With no menu first."""
    from game.screens.arcade.between import before_arena
    from game.screens.arcade.outing import side_outing

    return before_arena(app, side_outing(app, seed, driver), fight, arcade_menu)


def fight(app: App, outing: Outing) -> Screen:
    """On a route of its own, so that the pages have left the heap."""
    return app.hand_on(lambda app: _fight(app, outing))


def _fight(app: App, outing: Outing) -> Screen:
    from game.modes.arcade.generator import make_arena

    level, aim = make_arena(outing.run)
    arena = Arena(outing.run, level, aim, outing.driver)
    arena.highlights = outing.highlights
    lesson, outing.lesson = outing.lesson, ""
    if lesson:
        arena.aiming_line = True

    def record() -> None:
        from game.screens.arcade.between import record_arena

        record_arena(app, outing)

    def after(app: App) -> Screen:
        from game.screens.arcade.between import after_arena

        return after_arena(app, outing, arena, fight, arcade_menu)

    play = Play(app, "arcade", arena, after, record=record, lesson=lesson)
    play.run = outing.run
    return play
