"""The party's menu, and the way past it that settings.toml can ask for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader.routes import main_menu
from game.modes.duel import ENDLESS, Duel
from game.modes.party import PartyPlan
from game.modes.seats import Seat
from game.rules.tank_specs import HUMAN
from game.save.for_two import load_for_two
from game.save.options import IN_PARTY
from game.screens.page import Page, link
from game.screens.party import routes
from game.screens.party.lobby import Lobby
from game.screens.party.start import (
    CAMPAIGN,
    LEVELS,
    PARTY,
    PURPOSE_NAMES,
    at_the_ends,
    briefing,
    usual_steering,
)
from game.screens.play import Play
from game.ui.option_rows import option_rows

if TYPE_CHECKING:
    from game.app import App
    from game.screens.party.players import Players
    from game.screens.screen import Route, Screen


def setup_page(app: App, players: Players) -> Screen:
    players.socket.look()
    how = "Two to four players" if players.count_pads() else "Hold an end each"
    entries = [
        link(app, "Start", _join, players, PARTY, hint=how),
        link(app, PURPOSE_NAMES[CAMPAIGN], routes.campaign, hint="With medals of its own"),
        link(app, PURPOSE_NAMES[LEVELS], _join, players, LEVELS, hint="Any level, side by side"),
    ]
    page = Page(app, "partysetup", "Party")
    page.show_menu(lambda: entries + option_rows(app, IN_PARTY), app.go_home)
    return page


def campaign_lobby(app: App, players: Players, saved: bytes) -> Screen:
    players.progress = load_for_two(saved)
    return _join(app, players, CAMPAIGN)


def _join(app: App, players: Players, purpose: int) -> Screen:
    players.socket.look()
    return Lobby(app, players, purpose) if players.count_pads() else briefing(app, players, purpose)


def skip_the_lobby(app: App, players: Players, path: str, drivers: list[str]) -> Screen | None:
    """Starts a level file, or with no path endless rounds. The humans take the pads in order."""
    people = list(range(drivers.count(HUMAN)))
    computers = list(range(len(people), len(drivers)))
    seats = [Seat((people if driver == HUMAN else computers).pop(0), driver) for driver in drivers]
    for seat in seats:
        seat.steering = usual_steering(seat.number, app.options)
    if path:
        players.seats = seats if players.count_pads() else at_the_ends(app.options)
        app.open_mode(_level_file, path, app.seed)
    elif players.count_pads():
        app.go(routes.play_party, PartyPlan(app.seed, seats, ENDLESS))
    else:
        # All the humans obey the handheld's buttons.
        return Play(app, "duel", Duel(app.seed, drivers, ENDLESS), main_menu)
    return None


# compiler: chunk after play
def _level_file() -> Route[str, int]:
    from game.screens.levels.routes import play_file

    return play_file
