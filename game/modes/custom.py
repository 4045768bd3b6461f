"""Which mode plays a level that someone has made, and the stars that a win earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.catalogue import MAX_STARS
from game.modes.mission import Mission
from game.modes.trick import Trick

if TYPE_CHECKING:
    from game.rules.level import Level


def mode_for(seed: int, level: Level) -> Mission:
    if level.targets or len(level.starts) > 1 or level.boss or level.survive_seconds:
        return Mission(seed, level) if level.par is None else Trick(seed, level)
    # The import is here because a level with enemies has no heap to spare for it.
    from game.modes.practice import Practice

    return Practice(seed, level)


def stars_for(won: Mission) -> int:
    """A puzzle counts its own. In a mission, each of the first two deaths costs a star."""
    return won.stars or max(1, MAX_STARS + 1 - won.round)
