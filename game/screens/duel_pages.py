"""The pages before and after a duel or a party."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.rules.builds import HUMAN
from game.save.options import IN_DUEL, IN_PARTY, SKILL_LABELS
from game.screens.page import PAGE_LEFT, Page, link, notice
from game.screens.result import FOOTNOTE_TOP, result_page, shooting_figures
from game.ui.option_rows import option_rows
from game.view.hud import BADGE_ICON, ZERO_ICON
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.modes.duel import Duel
    from game.screens.screen import Route, Screen
    from game.ui.menu import Row

_CELLS_A_SCORE = 4
_BRIEFING = (
    "        Drive  Fire\nBlue    Pad    SELECT\nRed     B      A\n"
    "\nYour tank spins until\nyou drive. Time it!"
)


def duel_page(app: App, start: Route) -> Screen:
    def rows() -> list[Row]:
        return [link(app, "Start", start, _record_text(app))] + option_rows(app, IN_DUEL)

    page = Page(app, "duelsetup", "Duel")
    page.show_menu(rows, app.go_home)
    return page


def party_page(app: App, start: Route) -> Screen:
    def briefing(app: App) -> Screen:
        choices = [link(app, "Go!", start), link(app, "Back", lambda app: party_page(app, start))]
        return notice(app, "partybriefing", "Party", _BRIEFING, choices)

    first = link(app, "Start", briefing, "Hold an end each")
    page = Page(app, "partysetup", "Party")
    page.show_menu(lambda: [first] + option_rows(app, IN_PARTY), app.go_home)
    return page


def winner_page(app: App, duel: Duel, winner: int, again: Route, setup: Route) -> Screen:
    won = duel.drivers[winner] == HUMAN
    alone = duel.drivers.count(HUMAN) == 1
    heading = "You win!" if won and alone else duel.names[winner] + " wins"
    figures = shooting_figures(duel.highlights) + [("Own goals", duel.highlights.own_goals)]
    choices = [link(app, "Play again", again), link(app, "Back to the menu", setup)]
    page = result_page(app, heading, won, duel.highlights, figures, choices)
    icons = load_picture(app.pack, "hud")
    scores = icons.grid(PAGE_LEFT, FOOTNOTE_TOP, _CELLS_A_SCORE * len(duel.drivers))
    for number in range(len(duel.drivers)):
        scores[_CELLS_A_SCORE * number] = BADGE_ICON + number
        scores[_CELLS_A_SCORE * number + 1] = ZERO_ICON + duel.score(number)
    app.layers.append(scores)
    app.sound.play(cues.WIN if won else cues.LOSE)
    return page


def _record_text(app: App) -> str:
    skill = app.options.skill
    won, lost = app.progress.duels_won[skill], app.progress.duels_lost[skill]
    return (
        f"{SKILL_LABELS[skill]}: won {won}, lost {lost}" if won + lost else "You are the blue tank"
    )
