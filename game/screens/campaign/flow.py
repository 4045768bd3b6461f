"""The level of each mission."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import load_level, mission_name
from game.modes.catalogue import MISSIONS
from game.modes.frontier import make_mission

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from game.rules.level import Level


def load_mission(pack: Pack, number: int) -> Level:
    return load_level(pack, mission_name(number)) if number <= MISSIONS else make_mission(number)
