"""The campaign's routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def mission_map(app: App, number: int = 0) -> Screen:
    app.loader.forget_screen()
    from game.screens.campaign.map import MissionMap

    return MissionMap(app, number)


def play_mission(app: App, number: int, lives: int, kills: int) -> Screen:
    app.loader.forget_screen()
    if number == MISSIONS:
        app.loader.keep_for_screen(resident.boss)
    from game.screens.campaign.flow import play_mission

    return play_mission(app, number, lives, kills)


def after_mission(app: App, mission: CampaignMission, kills: int) -> None:
    app.loader.forget_screen()
    from game.screens.campaign.debrief import after_mission

    after_mission(app, mission, kills)
