"""From a duel's set-up, through its play, to its result.

Pages are imported when they are shown, so that they are not in the heap during play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.duel import ENDLESS, Duel
from game.rules.builds import HUMAN, SKILL_NAMES
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Route, Screen


def duel_setup(app: App) -> Screen:
    from game.screens.duel_pages import duel_page

    return duel_page(app, _play)


def endless_duel(app: App, seed: int, drivers: list[str]) -> Screen:
    return Play(app, "duel", Duel(seed, drivers, ENDLESS), app.home)


def new_duel(app: App, people: int, rivals: int) -> Duel:
    """As the options have it."""
    options = app.options
    drivers = [HUMAN] * people + [SKILL_NAMES[options.skill]] * rivals
    crates, sentries = options.crates > 0, options.sentries > 0
    return Duel(app.dice.new_seed(), drivers, options.goal, crates, sentries)


def duel_result(app: App, duel: Duel, again: Route, setup: Route) -> Screen:
    """Or the set-up, if it was given up."""
    if not duel.finished or duel.winner is None:
        return setup(app)
    from game.screens.duel_pages import winner_page

    return winner_page(app, duel, duel.winner, again, setup)


def _play(app: App) -> Screen:
    progress = app.progress
    skill = app.options.skill
    duel = new_duel(app, 1, app.options.rivals)
    lesson = ""
    if not any(progress.duels_won + progress.duels_lost):
        from game.screens.lesson import lesson_text

        duel.aiming_line = True
        lesson = lesson_text(app)

    def record() -> None:
        if duel.finished:
            (progress.duels_lost if duel.winner else progress.duels_won)[skill] += 1

    def result(app: App) -> Screen:
        return duel_result(app, duel, _play, duel_setup)

    return Play(app, "duel", duel, result, record=record, lesson=lesson)
