"""A duel or a party: from its set-up, through its play, to its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.loader.routes import main_menu
from game.modes.duel import ENDLESS, Duel
from game.rules.tank_specs import HUMAN, SKILL_NAMES
from game.save.options import IN_DUEL, IN_PARTY, SKILL_LABELS
from game.screens.duel import routes
from game.screens.duel.two_buttons import TwoButtons
from game.screens.lesson import lesson_text
from game.screens.page import PAGE_LEFT, Page, link, notice
from game.screens.play import Play
from game.screens.result import FOOTNOTE_TOP, result_page, shooting_stats
from game.ui.option_rows import option_rows
from game.view.hud import BADGE_ICON, ZERO_ICON
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen
    from game.ui.menu import Row

_ICONS_PER_SCORE = 4
_BRIEFING = (
    "        Drive  Fire\nBlue    Pad    SELECT\nRed     B      A\n"
    "\nYour tank spins until\nyou drive. Time it!"
)


def duel_page(app: App) -> Screen:
    def rows() -> list[Row]:
        return [link(app, "Start", play_duel, hint=_record_text(app))] + option_rows(app, IN_DUEL)

    page = Page(app, "duelsetup", "Duel")
    page.show_menu(rows, app.go_home)
    return page


def party_page(app: App) -> Screen:
    first = link(app, "Start", _briefing, hint="Hold an end each")
    page = Page(app, "partysetup", "Party")
    page.show_menu(lambda: [first] + option_rows(app, IN_PARTY), app.go_home)
    return page


def _briefing(app: App) -> Screen:
    choices = [link(app, "Go!", play_party), link(app, "Back", party_page)]
    return notice(app, "partybriefing", "Party", _BRIEFING, choices)


def play_duel(app: App) -> Screen:
    play = _play(app, 1, app.options.rivals)
    if not any(app.progress.duels_won + app.progress.duels_lost):
        play.match.aiming_line = True
        play.lesson = lesson_text(app)
    return play


def play_party(app: App) -> Screen:
    play = _play(app, 2, app.options.party_rivals)
    play.controls = [TwoButtons(keys.DIRECTIONS, keys.SELECT), TwoButtons(keys.B, keys.A)]
    return play


def endless_duel(app: App, drivers: list[str]) -> Screen:
    return Play(app, "duel", Duel(app.seed, drivers, ENDLESS), main_menu)


def _play(app: App, humans: int, rivals: int) -> Play:
    options = app.options
    drivers = [HUMAN] * humans + [SKILL_NAMES[options.skill]] * rivals
    crates, sentries = options.crates > 0, options.sentries > 0
    duel = Duel(app.rng.new_seed(), drivers, options.goal, crates, sentries)
    return Play(app, "duel", duel, routes.after_duel, duel)


def after_duel(app: App, duel: Duel) -> None:
    """Records the duel and shows its result. Giving up leads back to the set-up page."""
    alone = duel.drivers.count(HUMAN) == 1
    winner = duel.winner
    if not duel.finished or winner is None:
        app.go(duel_page if alone else party_page)
        return
    won = duel.drivers[winner] == HUMAN
    if alone:
        (app.progress.duels_won if won else app.progress.duels_lost)[app.options.skill] += 1
    app.go(_duel_result, duel, winner, won, alone)


def _duel_result(app: App, duel: Duel, winner: int, won: bool, alone: bool) -> Screen:
    heading = "You win!" if won and alone else duel.names[winner] + " wins"
    stats = shooting_stats(duel.highlights) + [("Own goals", duel.highlights.own_goals)]
    choices = [
        link(app, "Play again", play_duel if alone else play_party),
        link(app, "Back to the menu", duel_page if alone else party_page),
    ]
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
