"""Which mode plays a level that someone has made."""

from game.modes.mission import Mission
from game.modes.practice import Practice
from game.modes.trick import Trick
from game.rules.level import Level


def mode_for(seed: int, level: Level) -> Mission:
    if not level.targets and len(level.starts) == 1:
        return Practice(seed, level)
    return Mission(seed, level) if level.par is None else Trick(seed, level)


def name_of_mode(mission: Mission) -> str:
    return "trick" if mission.parked else "practice" if isinstance(mission, Practice) else "mission"
