"""From the start of a mission to its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.assets.levels import load_level, mission_name
from game.loader import routes
from game.modes.campaign import FIRST_LIVES, CampaignMission
from game.modes.catalogue import MISSIONS
from game.modes.frontier import make_mission
from game.physics.units import SECOND
from game.screens.campaign.map import MedalRow
from game.screens.page import link
from game.screens.play import Play
from game.screens.result import FOOTNOTE_TOP, result_page

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def play_mission(app: App, number: int, lives: int, kills: int) -> Screen:
    """Starts a mission. `lives` and `kills` carry over from the run's earlier missions."""
    is_built_in = number <= MISSIONS
    level = load_level(app.pack, mission_name(number)) if is_built_in else make_mission(number)
    mission = CampaignMission(app.rng.new_seed(), number, level, lives)
    return Play(app, "campaign", mission, routes.after_mission, mission, kills)


def after_mission(app: App, mission: CampaignMission, kills_before: int) -> Screen | None:
    """Records the mission, and shows its result unless it was given up."""
    number = mission.number
    kills = kills_before + mission.kills
    progress = app.progress
    progress.most_kills = max(progress.most_kills, kills)
    if mission.won:
        progress.furthest_mission = max(progress.furthest_mission, number + 1)
        if number <= MISSIONS:
            progress.medals[number - 1] |= mission.medals
    if mission.finished:
        return _debrief(app, mission, kills)
    app.go(routes.mission_map, number)
    return None


def _debrief(app: App, mission: CampaignMission, kills: int) -> Screen:
    """Shows the mission's result. `kills` counts the whole run."""
    number = mission.number
    highlights = mission.highlights
    if mission.won:
        heading = "Champion!" if number == MISSIONS else "Cleared!"
        label = f"On to mission {number + 1}"
        onwards = link(app, label, routes.play_mission, number + 1, mission.lives.value, kills)
    else:
        heading = "Game over"
        onwards = link(app, f"Retry mission {number}", routes.play_mission, number, FIRST_LIVES, 0)
    stats: list[tuple[str, object]] = [
        ("Time", f"{-(-mission.ticks // SECOND)} s"),
        ("Banked", f"{highlights.bank_kills}/{highlights.kills}"),
        ("Lives", mission.lives.value),
        ("Run kills", kills),
    ]
    choices = [onwards, link(app, "Back to the map", routes.mission_map, number + mission.won)]
    page = result_page(app, heading, mission.won, highlights, stats, choices)
    if mission.won and number <= MISSIONS:
        MedalRow(app, FOOTNOTE_TOP).show(mission.medals, mission.level.par_seconds)
        if mission.medals:
            app.sound.play(cues.MEDAL)
    return page
