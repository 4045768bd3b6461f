"""The party's routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.modes.party import Party, PartyPlan
from game.save import sections
from game.screens.party.shared_play import SharedPlay
from game.view import panels  # noqa: F401

if TYPE_CHECKING:
    from game.app import App
    from game.screens.party.players import Players
    from game.screens.screen import Screen


def setup(app: App) -> Screen:
    players = _gather_players(app)
    from game.screens.party.setup import setup_page

    return setup_page(app, players)


def shared_start(app: App, path: str, drivers: list[str]) -> Screen | None:
    players = _gather_players(app)
    from game.screens.party.setup import skip_the_lobby

    return skip_the_lobby(app, players, path, drivers)


def campaign(app: App) -> None:
    """The save is read now, since the change from the lobby to the map is slow enough."""
    app.loader.forget_screen()
    from game.saving import open_store

    app.go(_campaign_lobby, open_store().sections.get(sections.CAMPAIGN_FOR_TWO, b""))


def _campaign_lobby(app: App, saved: bytes) -> Screen:
    players = _gather_players(app)
    from game.screens.party.setup import campaign_lobby

    return campaign_lobby(app, players, saved)


def play_party(app: App, plan: PartyPlan) -> Screen:
    players = _gather_players(app)
    players.seats = plan.people()
    party = Party(plan)
    return SharedPlay(app, players, "duel", party, after_party, party)


def after_party(app: App, party: Party) -> Screen:
    """Giving up leads back to the set-up page."""
    if not party.finished:
        return setup(app)
    players = _gather_players(app)
    from game.screens.party.podium import Podium

    return Podium(app, players, party)


def _gather_players(app: App) -> Players:
    """Frees the last screen's code, and opens the pads unless that is done."""
    app.loader.forget_screen()
    if not app.players:
        app.loader.keep_for_players(resident.players)
        from game.screens.party.players import Players

        app.players = Players(app)
    return app.players
