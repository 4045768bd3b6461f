"""The way into the campaign for two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save import sections
from game.save.for_two import load_for_two
from game.saving import open_store

if TYPE_CHECKING:
    from game.app import App
    from game.screens.party.players import Players
    from game.screens.screen import Route


def open_campaign(app: App, players: Players) -> None:
    players.progress = load_for_two(open_store().sections.get(sections.CAMPAIGN_FOR_TWO, b""))
    app.open_mode(_campaign)


# compiler: chunk after play
def _campaign() -> Route[()]:
    from game.screens.campaign.routes import mission_map

    return mission_map
