"""Looks for buttons that solve a puzzle. A solution has been played; a failure proves nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from game.modes.catalogue import MAX_STARS
from game.modes.trick import Trick
from game.physics.headings import HEADINGS
from game.physics.units import SECOND
from game.rules.level import Level
from handheld import keys
from sim.machine.script import Script
from sim.proofs.controller import Controller
from sim.proofs.pilot import attempt
from sim.proofs.shots import Planner, Shot, all_goals, goals_gone
from sim.proofs.turning import TurningPlanner, has_turning_mirrors

# A solution is for a game with this seed. Only enemies depend on it.
SEED = 0
_MAX_WINDOW = 5
_PLANS_PER_WINDOW = 6
# A sentry that crosses the whole arena is back within this many ticks.
_MAX_WAIT_TICKS = 14 * SECOND
_WAIT_STEP_TICKS = 6
# The search for each number of shells ends when it has played this many ticks.
_MAX_TICKS = 200_000
# Enemies make a tick slower to play, and a plan less likely to hold.
_MAX_TICKS_WITH_ENEMIES = 10_000
_MAX_SPARE_SHELLS = 2
_PILOT_ATTEMPTS = 12


@dataclass(frozen=True)
class Solution:
    script: Script
    shells: int
    # There are no headings if the pilot found the solution.
    headings: tuple[int, ...] = ()
    # The window is how many neighbouring headings would do for the hardest shot.
    window: int = 0


def shells_allowed(level: Level) -> int:
    return (level.par or 1) + MAX_STARS - 1


def solve(level: Level, shots: list[Shot]) -> Solution | None:
    """Returns the most forgiving of the solutions with the fewest shells that it can find."""
    turning = TurningPlanner(level, shots) if has_turning_mirrors(level) else None
    if turning:
        fewest = len(next(turning.plans(shells_allowed(level)), ())) or None
    else:
        fewest = Planner(shots).fewest_shells(all_goals(level))
    max_shells = min((fewest or 0) + _MAX_SPARE_SHELLS, shells_allowed(level))
    for shells in range(fewest, max_shells + 1) if fewest else ():
        if solution := _Search(level, shots, turning).best_with(shells):
            return solution
    return _ask_the_pilot(level) if len(level.starts) > 1 else None


def take_shot(level: Level, before: Script, heading: int, wait: int) -> Controller:
    """Plays a script, then turns, waits, fires, and watches the shell to its end."""
    controller = _after(level, before)
    controller.turn_to(heading)
    controller.hold(0, wait)
    controller.tap(keys.A)
    _watch(controller)
    return controller


class _Search:
    def __init__(self, level: Level, shots: list[Shot], turning: TurningPlanner | None) -> None:
        self._level = level
        self._shots = shots
        self._turning = turning
        self._ticks_left = _MAX_TICKS_WITH_ENEMIES if len(level.starts) > 1 else _MAX_TICKS

    def best_with(self, shells: int) -> Solution | None:
        best = None
        for window in range(1, _MAX_WINDOW + 1):
            best = self._with_window(shells, window) or best
        return best

    def _with_window(self, shells: int, window: int) -> Solution | None:
        for plan in self._plans(shells, window):
            wins = []
            # The window counts only if each of its headings really wins.
            for shift in range(window):
                headings, shots = self._in_order([(first + shift) % HEADINGS for first in plan])
                if not (controller := self._play(headings, shots)):
                    break
                fired = controller.tank.shots_fired
                wins.append(Solution(controller.script, fired, tuple(headings[:fired]), window))
            else:
                return wins[window // 2]
        return None

    def _plans(self, shells: int, window: int) -> Iterator[tuple[int, ...]]:
        if self._turning:
            yield from islice(self._turning.plans(shells, window), _PLANS_PER_WINDOW)
            return
        planner = Planner(self._shots, window)
        goals = all_goals(self._level)
        # One fatal shot can be taken last. More of them are a race, so they are the last resort.
        for risks in sorted({1, shells}):
            yield from islice(planner.plans(goals, shells, risks), _PLANS_PER_WINDOW)

    def _in_order(self, headings: list[int]) -> tuple[list[int], list[Shot]]:
        """The headings as they should be fired, and what each then does."""
        if self._turning:
            return headings, self._turning.shots_along(headings)
        headings.sort(key=lambda heading: self._shots[heading].fatal)
        return headings, [self._shots[heading] for heading in headings]

    def _play(self, headings: list[int], shots: list[Shot]) -> Controller | None:
        """Takes each shot in turn, after the shortest wait that gets it past what moves."""
        level = self._level
        script = Script()
        for number, (heading, shot) in enumerate(zip(headings, shots, strict=True)):
            for wait in range(0, _MAX_WAIT_TICKS if level.sentry_spawns else 1, _WAIT_STEP_TICKS):
                if self._ticks_left < 0:
                    return None
                if shot.fatal:
                    controller = _volley(level, script, headings[number:], wait)
                else:
                    controller = take_shot(level, script, heading, wait)
                self._ticks_left -= controller.script.ticks
                if controller.match.finished:
                    return controller
                if controller.playing and not shot.hits & ~goals_gone(controller.match.world):
                    script = controller.script
                    break
            else:
                return None
        return None


def _volley(level: Level, before: Script, headings: list[int], wait: int) -> Controller:
    """Fires along every heading without waiting for any shell to land."""
    controller = _after(level, before)
    for heading in headings:
        controller.turn_to(heading)
        controller.hold(0, wait)
        controller.tap(keys.A)
        wait = 0
    _watch(controller)
    return controller


def _after(level: Level, script: Script) -> Controller:
    controller = Controller(Trick(SEED, level))
    controller.follow(script)
    return controller


def _watch(controller: Controller) -> None:
    """Waits until the player's shells are spent."""
    shells = [shell for shell in controller.match.world.shells.pool if shell.flying]
    for shell in shells:
        while controller.playing and shell.flying and shell.owner is controller.tank:
            controller.hold(0)


def _ask_the_pilot(level: Level) -> Solution | None:
    plays = [attempt(Trick(SEED, level), seed) for seed in range(_PILOT_ATTEMPTS)]
    wins = [Solution(one.script, one.tank.shots_fired) for one in plays if one.match.finished]
    return min(wins, key=lambda solution: solution.shells, default=None)
