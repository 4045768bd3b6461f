"""The campaign's routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.modes.campaign import CampaignMission
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level
    from game.screens.screen import Screen


def mission_map(app: App, number: int = 0) -> Screen:
    app.loader.forget_screen()
    from game.screens.campaign.map import MissionMap

    return MissionMap(app, number)


def play_mission(app: App, number: int, lives: int, kills: int) -> None:
    """Starts a mission. `lives` and `kills` carry over from the run's earlier missions."""
    app.loader.forget_screen()
    from game.screens.campaign.flow import load_mission

    app.go(_play_level, load_mission(app.pack, number), number, lives, kills)


def _play_level(app: App, level: Level, number: int, lives: int, kills: int) -> Screen:
    if level.boss or app.players:
        app.loader.forget_screen()
    if level.boss:
        app.loader.keep_for_screen(resident.boss)
    if app.players:
        app.loader.keep_for_screen(resident.for_two)
    mission = CampaignMission(app.rng.new_seed(), number, level, lives)
    if app.players:
        from game.screens.party.shared_play import play_for_two

        return play_for_two(app, app.players, "campaign", mission, after_mission, mission, kills)
    return Play(app, "campaign", mission, after_mission, mission, kills)


def after_mission(app: App, mission: CampaignMission, kills: int) -> None:
    app.loader.forget_screen()
    from game.screens.campaign.debrief import after_mission

    after_mission(app, mission, kills)
