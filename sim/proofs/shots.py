"""What a puzzle's shot does along each heading, and which shots together clear the puzzle."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import reduce
from operator import and_

from game.modes.mission import make_tanks
from game.modes.trick import Trick
from game.physics.headings import HEADINGS
from game.physics.tilemap import cell_of, tile_in
from game.physics.units import PLACES
from game.rules.commands import FIRE
from game.rules.level import Level
from game.rules.rng import Rng
from game.rules.world import World


@dataclass(frozen=True)
class Shot:
    """What one shot hits. A set of goals has a bit for each target, then one for each enemy."""

    hits: int
    # The direct hits are those before any bounce.
    direct: int
    # A fatal shot comes back and destroys the player.
    fatal: bool
    # This is the level's terrain afterwards, in which the shot may have turned some mirrors.
    terrain: bytes


def survey(level: Level) -> list[Shot]:
    """Fires a shot along each heading, with no sentries and with the enemies standing still."""
    still = copy(level)
    still.sentry_spawns = []
    trick = Trick(0, still)
    return [_fire(trick, heading) for heading in range(HEADINGS)]


def all_goals(level: Level) -> int:
    return (1 << len(level.targets) + len(level.starts) - 1) - 1


def goals_gone(world: World) -> int:
    goals = [*world.targets, *world.tanks[1:]]
    return sum(1 << number for number, goal in enumerate(goals) if not goal.in_play)


def _fire(trick: Trick, heading: int) -> Shot:
    world = World(trick.level, make_tanks(trick), Rng(0), [])
    player = world.tanks[0]
    player.heading = heading
    idle = [0] * len(world.tanks)
    world.step([FIRE, *idle[1:]])
    direct = hits = goals_gone(world)
    for shell in world.shells.pool:
        while shell.flying:
            world.step(idle)
            if world.events.count:
                hits = goals_gone(world)
                direct = direct if shell.bounces else hits
    terrain = (tile_in(world.tiles, world.specials, cell_of(place)) for place in range(PLACES))
    return Shot(hits, direct, not player.alive, bytes(terrain))


class Planner:
    """Plans shots. Each is a window of neighbouring headings, all of which must do the job."""

    def __init__(self, shots: list[Shot], window: int = 1) -> None:
        # The key is what a window is sure to hit and whether it may be fatal. The value lists the
        # first heading of each such window.
        self._windows: dict[tuple[int, bool], list[int]] = {}
        twice_round = shots * 2
        for first in range(HEADINGS):
            some = twice_round[first : first + window]
            if hits := reduce(and_, (shot.hits for shot in some)):
                fatal = any(shot.fatal for shot in some)
                self._windows.setdefault((hits, fatal), []).append(first)
        self._known: dict[tuple[int, int, int], bool] = {}

    def fewest_shells(self, goals: int) -> int | None:
        """Returns None if some goal cannot be hit."""
        counts = range(goals.bit_count() + 1)
        return next((shells for shells in counts if self._clears(goals, shells, shells)), None)

    def plans(self, goals: int, shells: int, risks: int) -> Iterator[tuple[int, ...]]:
        """Yields each way to hit the goals with at most `shells`, of which `risks` may be fatal."""
        if not goals:
            yield ()
            return
        for hits, fatal in self._openings(goals, shells, risks):
            for heading in self._windows[hits, fatal]:
                for rest in self.plans(goals & ~hits, shells - 1, risks - fatal):
                    yield (heading, *rest)

    def _openings(self, goals: int, shells: int, risks: int) -> Iterator[tuple[int, bool]]:
        """Yields the shots at the first goal after which the other goals can still be hit."""
        first = goals & -goals
        for hits, fatal in self._windows if shells else ():
            allowed = hits & first and fatal <= risks
            if allowed and self._clears(goals & ~hits, shells - 1, risks - fatal):
                yield hits, fatal

    def _clears(self, goals: int, shells: int, risks: int) -> bool:
        question = (goals, shells, min(risks, shells))
        if question not in self._known:
            self._known[question] = not goals or any(self._openings(*question))
        return self._known[question]
