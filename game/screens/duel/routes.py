"""The routes of duels. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.duel import Duel

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def duel_setup(app: App) -> Screen:
    app.loader.forget_screen()
    from game.screens.duel.flow import duel_page

    return duel_page(app)


def endless_duel(app: App, drivers: list[str]) -> Screen:
    app.loader.forget_screen()
    from game.screens.duel.flow import endless_duel

    return endless_duel(app, drivers)


def demo(app: App) -> Screen:
    app.loader.forget_screen()
    from game.screens.duel.demo import Demo

    return Demo(app)


def after_duel(app: App, duel: Duel) -> None:
    app.loader.forget_screen()
    from game.screens.duel.flow import after_duel

    after_duel(app, duel)
