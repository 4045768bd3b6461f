"""The start of a mission."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import load_level, mission_name
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS
from game.modes.frontier import make_mission
from game.screens.campaign import routes
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def play_mission(app: App, number: int, lives: int, kills: int) -> Screen:
    """Starts a mission. `lives` and `kills` carry over from the run's earlier missions."""
    is_built_in = number <= MISSIONS
    level = load_level(app.pack, mission_name(number)) if is_built_in else make_mission(number)
    mission = CampaignMission(app.rng.new_seed(), number, level, lives)
    return Play(app, "campaign", mission, routes.after_mission, mission, kills)
