"""How a mission went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.catalogue import MISSIONS
from game.physics.units import SECOND
from game.screens.campaign.medal_row import MedalRow
from game.screens.page import link
from game.screens.result import FOOTNOTE_TOP, result_page

if TYPE_CHECKING:
    from game.app import App
    from game.modes.campaign import CampaignMission
    from game.screens.screen import Route, Screen


def debrief(app: App, mission: CampaignMission, kills: int, onwards: Route, back: Route) -> Screen:
    """`kills` are those of the whole run."""
    number = mission.number
    highlights = mission.highlights
    if mission.won:
        heading = "Champion!" if number == MISSIONS else "Cleared!"
        label = f"On to mission {number + 1}"
    else:
        heading = "Game over"
        label = f"Retry mission {number}"
    figures: list[tuple[str, object]] = [
        ("Time", f"{-(-mission.ticks // SECOND)} s"),
        ("Banked", f"{highlights.bank_kills}/{highlights.kills}"),
        ("Lives", mission.lives.value),
        ("Run kills", kills),
    ]
    choices = [link(app, label, onwards), link(app, "Back to the map", back)]
    page = result_page(app, heading, mission.won, highlights, figures, choices)
    if mission.won and number <= MISSIONS:
        MedalRow(app, FOOTNOTE_TOP).show(mission.medals, mission.level.par_seconds)
        if mission.medals:
            app.sound.play(cues.MEDAL)
    return page
