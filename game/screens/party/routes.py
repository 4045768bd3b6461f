"""The party's routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader.routes import gather_players
from game.modes.party import Party, PartyPlan
from game.screens.party.shared_play import SharedPlay
from game.view import panels  # noqa: F401

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def setup(app: App) -> Screen:
    app.loader.forget_screen()
    players = gather_players(app)
    from game.screens.party.setup import setup_page

    return setup_page(app, players)


def lobby(app: App, purpose: int) -> Screen:
    app.loader.forget_screen()
    from game.screens.party.lobby import Lobby

    return Lobby(app, gather_players(app), purpose)


def briefing(app: App, purpose: int) -> Screen:
    app.loader.forget_screen()
    from game.screens.party.setup import briefing

    return briefing(app, gather_players(app), purpose)


def campaign(app: App) -> None:
    app.loader.forget_screen()
    from game.screens.party.campaign import open_campaign

    open_campaign(app, gather_players(app))


def shared_maze(app: App, drivers: list[str]) -> Screen | None:
    app.loader.forget_screen()
    players = gather_players(app)
    from game.screens.party.start import start_maze

    return start_maze(app, players, drivers)


def shared_level(app: App, path: str) -> None:
    app.loader.forget_screen()
    players = gather_players(app)
    from game.screens.party.start import start_level

    start_level(app, players, path)


def play_party(app: App, plan: PartyPlan) -> Screen:
    app.loader.forget_screen()
    players = gather_players(app)
    players.seats = plan.people()
    party = Party(plan)
    return SharedPlay(app, players, "duel", party, after_party, party)


def after_party(app: App, party: Party) -> Screen:
    """Giving up leads back to the set-up page."""
    if not party.finished:
        return setup(app)
    app.loader.forget_screen()
    from game.screens.party.podium import Podium

    return Podium(app, gather_players(app), party)
