"""The party's menu, and the page for two who share the handheld."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.options import IN_PARTY
from game.screens.page import Page, link, notice
from game.screens.party import routes
from game.screens.party.start import CAMPAIGN, LEVELS, PARTY, PURPOSE_NAMES, at_the_ends, start
from game.ui.menu import Row
from game.ui.option_rows import option_rows

if TYPE_CHECKING:
    from game.app import App
    from game.screens.party.players import Players
    from game.screens.screen import Screen

_BRIEFING = (
    "        Drive  Fire\nBlue    Pad    SELECT\nRed     B      A\n"
    "\nYour tank spins until\nyou drive. Time it!"
)


def setup_page(app: App, players: Players) -> Screen:
    def entry(label: str, hint: str, purpose: int) -> Row:
        def choose() -> None:
            players.socket.look()
            app.go(routes.lobby if players.count_pads() else routes.briefing, purpose)

        return Row(label, choose, hint)

    players.socket.look()
    entries = [
        entry(
            "Start", "Two to four players" if players.count_pads() else "Hold an end each", PARTY
        ),
        entry(PURPOSE_NAMES[CAMPAIGN], "With medals of its own", CAMPAIGN),
        entry(PURPOSE_NAMES[LEVELS], "Any level, side by side", LEVELS),
    ]
    page = Page(app, "partysetup", "Party")
    page.show_menu(lambda: entries + option_rows(app, IN_PARTY), app.go_home)
    return page


def briefing(app: App, players: Players, purpose: int) -> Screen:
    # Both use the handheld, so no time is spent on reading the pads.
    players.socket.close()
    go = Row("Go!", lambda: start(app, players, purpose, at_the_ends(app.options)))
    return notice(app, "partybriefing", "Party", _BRIEFING, [go, link(app, "Back", routes.setup)])
