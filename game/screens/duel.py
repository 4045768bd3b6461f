"""The duel: its set-up, play and result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.duel import ENDLESS, NAMES, Duel
from game.rules.builds import HUMAN, SKILL_NAMES
from game.save.options import IN_DUEL, SKILL_LABELS
from game.screens.lesson import lesson_text
from game.screens.page import PAGE_LEFT, Page, link
from game.screens.play import Play
from game.screens.result import FOOTNOTE_TOP, result_page, shooting_figures
from game.ui.option_rows import option_rows
from game.view.hud import BADGE_ICON, ZERO_ICON
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Route, Screen
    from game.ui.menu import Row

_CELLS_A_SCORE = 4


def duel_setup(app: App) -> Screen:
    def rows() -> list[Row]:
        return [link(app, "Start", _play, _record_text(app))] + option_rows(app, IN_DUEL)

    page = Page(app, "duelsetup", "Duel")
    page.show_menu(rows, app.go_home)
    return page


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
    won = duel.drivers[duel.winner] == HUMAN
    alone = duel.drivers.count(HUMAN) == 1
    heading = "You win!" if won and alone else NAMES[duel.winner] + " wins"
    figures = shooting_figures(duel.highlights) + [("Own goals", duel.highlights.own_goals)]
    choices = [link(app, "Play again", again), link(app, "Back to the menu", setup)]
    page = result_page(app, heading, won, duel.highlights, figures, choices)
    icons = load_picture(app.pack, "hud")
    scores = icons.grid(PAGE_LEFT, FOOTNOTE_TOP, _CELLS_A_SCORE * len(duel.drivers))
    for number in range(len(duel.drivers)):
        scores[_CELLS_A_SCORE * number] = BADGE_ICON + number
        scores[_CELLS_A_SCORE * number + 1] = ZERO_ICON + duel.score(number)
    app.layers.append(scores)
    app.sound.play("win" if won else "lose")
    return page


def _play(app: App) -> Screen:
    progress = app.progress
    skill = app.options.skill
    duel = new_duel(app, 1, app.options.rivals)
    lesson = ""
    if not any(progress.duels_won + progress.duels_lost):
        duel.aiming_line = True
        lesson = lesson_text(app)

    def record() -> None:
        if duel.finished:
            (progress.duels_lost if duel.winner else progress.duels_won)[skill] += 1

    def result(app: App) -> Screen:
        return duel_result(app, duel, _play, duel_setup)

    return Play(app, "duel", duel, result, record=record, lesson=lesson)


def _record_text(app: App) -> str:
    skill = app.options.skill
    won, lost = app.progress.duels_won[skill], app.progress.duels_lost[skill]
    return (
        f"{SKILL_LABELS[skill]}: won {won}, lost {lost}" if won + lost else "You are the blue tank"
    )
