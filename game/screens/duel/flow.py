"""A duel: from its set-up, through its play, to its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.loader.routes import main_menu
from game.modes.duel import ENDLESS, NAMES, Duel
from game.rules.tank_specs import HUMAN, SKILL_NAMES
from game.save.options import IN_DUEL, SKILL_LABELS
from game.screens.duel import routes
from game.screens.lesson import lesson_text
from game.screens.page import PAGE_LEFT, Page, link
from game.screens.play import Play
from game.screens.result import FOOTNOTE_TOP, result_page, shooting_stats
from game.ui.option_rows import option_rows
from game.view.hud import ZERO_ICON
from game.view.hud_art import BADGE_ICON
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen
    from game.ui.menu import Row

_ICONS_PER_SCORE = 4


def duel_page(app: App) -> Screen:
    def rows() -> list[Row]:
        return [link(app, "Start", play_duel, hint=_record_text(app))] + option_rows(app, IN_DUEL)

    page = Page(app, "duelsetup", "Duel")
    page.show_menu(rows, app.go_home)
    return page


def play_duel(app: App) -> Screen:
    options = app.options
    drivers = [HUMAN] + [SKILL_NAMES[options.skill]] * options.rivals
    crates, sentries = options.crates > 0, options.sentries > 0
    duel = Duel(app.rng.new_seed(), drivers, options.goal, crates, sentries)
    play = Play(app, "duel", duel, routes.after_duel, duel)
    if not any(app.progress.duels_won + app.progress.duels_lost):
        duel.aiming_line = True
        play.lesson = lesson_text(app)
    return play


def endless_duel(app: App, drivers: list[str]) -> Screen:
    return Play(app, "duel", Duel(app.seed, drivers, ENDLESS), main_menu)


def after_duel(app: App, duel: Duel) -> None:
    """Records the duel and shows its result. Giving up leads back to the set-up page."""
    winner = duel.winner
    if not duel.finished or winner is None:
        app.go(duel_page)
        return
    won = duel.drivers[winner] == HUMAN
    (app.progress.duels_won if won else app.progress.duels_lost)[app.options.skill] += 1
    app.go(_duel_result, duel, winner, won)


def _duel_result(app: App, duel: Duel, winner: int, won: bool) -> Screen:
    heading = "You win!" if won else NAMES[winner] + " wins"
    stats = shooting_stats(duel.highlights) + [("Own goals", duel.highlights.own_goals)]
    choices = [link(app, "Play again", play_duel), link(app, "Back to the menu", duel_page)]
    page = result_page(app, heading, won, duel.highlights, stats, choices)
    icons = load_picture(app.pack, "hud")
    scores = icons.grid(PAGE_LEFT, FOOTNOTE_TOP, _ICONS_PER_SCORE * len(duel.drivers))
    for number in range(len(duel.drivers)):
        scores[_ICONS_PER_SCORE * number] = BADGE_ICON + number
        scores[_ICONS_PER_SCORE * number + 1] = ZERO_ICON + duel.score(number)
    app.layers.append(scores)
    app.sound.play(cues.WIN if won else cues.LOSE)
    return page


def _record_text(app: App) -> str:
    skill = app.options.skill
    won, lost = app.progress.duels_won[skill], app.progress.duels_lost[skill]
    return (
        f"{SKILL_LABELS[skill]}: won {won}, lost {lost}" if won + lost else "You are the blue tank"
    )
