"""Plans for a puzzle with turning mirrors, in which each shot changes what the next one does."""

from collections.abc import Iterator
from copy import copy
from functools import reduce
from operator import and_

from game.physics.headings import HEADINGS
from game.physics.tiles import FALLING_TURNER, RISING_TURNER
from game.rules.level import Level
from sim.proofs.shots import Shot, all_goals, survey

# Each setting of the mirrors takes a survey of its own, so the search looks at no more than these.
_MAX_SETTINGS = 24


def has_turning_mirrors(level: Level) -> bool:
    return RISING_TURNER in level.terrain or FALLING_TURNER in level.terrain


class TurningPlanner:
    """Searches breadth first, over the settings of the mirrors and the goals that are left."""

    def __init__(self, level: Level, shots: list[Shot]) -> None:
        self._level = level
        self._surveys = {bytes(level.terrain): shots}

    def plans(self, max_shells: int, window: int = 1) -> Iterator[tuple[int, ...]]:
        """The shortest come first. A shot is the first of `window` headings that all do its job."""
        start = bytes(self._level.terrain), all_goals(self._level)
        plans: dict[tuple[bytes, int], tuple[int, ...]] = {start: ()}
        waiting = [start]
        for terrain, goals in waiting:
            plan = plans[terrain, goals]
            twice_round = self._survey(terrain) * 2
            for first in range(len(twice_round) // 2):
                some = twice_round[first : first + window]
                left = goals & ~reduce(and_, (shot.hits for shot in some))
                after = some[0].terrain, left
                if not left:
                    yield (*plan, first)
                elif len(plan) + 1 < max_shells and after not in plans and _are_alike(some):
                    plans[after] = (*plan, first)
                    waiting.append(after)

    def shots_along(self, headings: list[int]) -> list[Shot]:
        """What each of a plan's shots does, after those before it."""
        shots = []
        terrain = bytes(self._level.terrain)
        for heading in headings:
            shots.append(self._surveys[terrain][heading % HEADINGS])
            terrain = shots[-1].terrain
        return shots

    def _survey(self, terrain: bytes) -> list[Shot]:
        """It is empty once the search has seen as many settings as it may."""
        if terrain not in self._surveys and len(self._surveys) < _MAX_SETTINGS:
            turned = copy(self._level)
            turned.terrain = bytearray(terrain)
            self._surveys[terrain] = survey(turned)
        return self._surveys.get(terrain, [])


def _are_alike(shots: list[Shot]) -> bool:
    """Whether they all spare the player, and leave the mirrors the same way."""
    return all(shot.terrain == shots[0].terrain and not shot.fatal for shot in shots)
