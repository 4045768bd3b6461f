"""From the map to a mission, its result, and on to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.campaign import FIRST_LIVES, CampaignMission
from game.modes.catalogue import MISSIONS
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level
    from game.screens.screen import Screen


def mission_map(app: App, number: int = 0) -> Screen:
    """The cursor starts on this mission, or else on the furthest."""
    # The pages are imported when they are shown, so that they are not in the heap during play.
    from game.screens.campaign.map import MissionMap

    def start(number: int) -> None:
        app.go(lambda app: play_mission(app, number))

    return MissionMap(app, number or app.progress.furthest_mission, start)


def play_mission(app: App, number: int, lives: int = FIRST_LIVES, kills: int = 0) -> Screen:
    """`lives` and `kills` are what the missions before it in this run have left."""
    mission = CampaignMission(app.dice.new_seed(), number, _level(app, number), lives)
    progress = app.progress

    def record() -> None:
        progress.most_kills = max(progress.most_kills, kills + mission.kills)
        if mission.won:
            progress.furthest_mission = max(progress.furthest_mission, number + 1)
            if number <= MISSIONS:
                progress.medals[number - 1] |= mission.medals

    return Play(app, "campaign", mission, lambda app: _result(app, mission, kills), record=record)


def _level(app: App, number: int) -> Level:
    if number <= MISSIONS:
        from game.assets.levels import load_level, mission_name

        return load_level(app.pack, mission_name(number))
    from game.modes.frontier import make_mission

    return make_mission(number)


def _result(app: App, mission: CampaignMission, kills_before: int) -> Screen:
    from game.screens.campaign.debrief import debrief

    number = mission.number
    if not mission.finished:
        return mission_map(app, number)
    kills = kills_before + mission.kills

    def onwards(app: App) -> Screen:
        if mission.won:
            return play_mission(app, number + 1, mission.lives.value, kills)
        return play_mission(app, number)

    return debrief(app, mission, kills, onwards, lambda app: mission_map(app, number + mission.won))
