"""Looks for buttons that solve a puzzle. A solution has been played; a failure proves nothing."""

from dataclasses import dataclass
from itertools import islice

from game.modes.catalogue import MAX_STARS
from game.modes.trick import Trick
from game.physics.headings import HEADINGS
from game.physics.units import SECOND
from game.rules.level import Level
from handheld import keys
from sim.machine.script import Script
from sim.proofs.hands import Hands
from sim.proofs.pilot import attempt
from sim.proofs.shots import Planner, Shot, all_goals, goals_gone

# The seed of the game that a solution is for. Only enemies depend on it.
SEED = 0
_WIDEST_WINDOW = 5
_PLANS_PER_WINDOW = 6
# A sentry that crosses the whole arena is back within this many ticks.
_MAX_WAIT_TICKS = 14 * SECOND
_WAIT_STEP_TICKS = 6
# The search for each number of shells ends when it has played so many ticks.
_MAX_TICKS = 200_000
# Enemies make a tick dearer, and a plan less likely to hold.
_MAX_TICKS_WITH_ENEMIES = 10_000
_MAX_SPARE_SHELLS = 2
_PILOT_ATTEMPTS = 12


@dataclass(frozen=True)
class Solution:
    script: Script
    shells: int
    # Empty if the pilot found it.
    headings: tuple[int, ...] = ()
    # How many neighbouring headings would do, for the most exacting of its shots.
    window: int = 0


def shells_allowed(level: Level) -> int:
    return (level.par or 1) + MAX_STARS - 1


def solve(level: Level, shots: list[Shot]) -> Solution | None:
    """The fewest shells that it can find, and of those ways the most forgiving."""
    fewest = Planner(shots).fewest_shells(all_goals(level))
    most = min((fewest or 0) + _MAX_SPARE_SHELLS, shells_allowed(level))
    for shells in range(fewest, most + 1) if fewest else ():
        if solution := _Search(level, shots).best_with(shells):
            return solution
    return _ask_the_pilot(level) if len(level.starts) > 1 else None


def take_shot(level: Level, before: Script, heading: int, wait: int) -> Hands:
    """Plays a script, then turns, waits, fires, and watches the shell to its end."""
    hands = _after(level, before)
    hands.turn_to(heading)
    hands.hold(0, wait)
    hands.tap(keys.A)
    _watch(hands)
    return hands


class _Search:
    def __init__(self, level: Level, shots: list[Shot]) -> None:
        self._level = level
        self._shots = shots
        self._ticks_left = _MAX_TICKS_WITH_ENEMIES if len(level.starts) > 1 else _MAX_TICKS

    def best_with(self, shells: int) -> Solution | None:
        best = None
        for window in range(1, _WIDEST_WINDOW + 1):
            best = self._with_window(shells, window) or best
        return best

    def _with_window(self, shells: int, window: int) -> Solution | None:
        planner = Planner(self._shots, window)
        goals = all_goals(self._level)
        # One fatal shot can be taken last. More of them are a race, so they are the last resort.
        for risks in sorted({1, shells}):
            for plan in islice(planner.plans(goals, shells, risks), _PLANS_PER_WINDOW):
                wins = []
                # The window counts only if each of its headings really wins.
                for shift in range(window):
                    headings = [(first + shift) % HEADINGS for first in plan]
                    headings.sort(key=lambda heading: self._shots[heading].fatal)
                    if not (hands := self._play(headings)):
                        break
                    fired = hands.tank.shots_fired
                    wins.append(Solution(hands.script, fired, tuple(headings[:fired]), window))
                else:
                    return wins[window // 2]
        return None

    def _play(self, headings: list[int]) -> Hands | None:
        """Takes each shot in turn, after the shortest wait that gets it past what moves."""
        level = self._level
        script = Script()
        for number, heading in enumerate(headings):
            shot = self._shots[heading]
            for wait in range(0, _MAX_WAIT_TICKS if level.sentry_spawns else 1, _WAIT_STEP_TICKS):
                if self._ticks_left < 0:
                    return None
                if shot.fatal:
                    hands = _volley(level, script, headings[number:], wait)
                else:
                    hands = take_shot(level, script, heading, wait)
                self._ticks_left -= hands.script.ticks
                if hands.match.finished:
                    return hands
                if hands.playing and not shot.hits & ~goals_gone(hands.match.world):
                    script = hands.script
                    break
            else:
                return None
        return None


def _volley(level: Level, before: Script, headings: list[int], wait: int) -> Hands:
    """Fires them all without waiting for any to land."""
    hands = _after(level, before)
    for heading in headings:
        hands.turn_to(heading)
        hands.hold(0, wait)
        hands.tap(keys.A)
        wait = 0
    _watch(hands)
    return hands


def _after(level: Level, script: Script) -> Hands:
    hands = Hands(Trick(SEED, level))
    hands.follow(script)
    return hands


def _watch(hands: Hands) -> None:
    """Until the player's shells are spent."""
    shells = [shell for shell in hands.match.world.shells.pool if shell.flying]
    for shell in shells:
        while hands.playing and shell.flying and shell.owner is hands.tank:
            hands.hold(0)


def _ask_the_pilot(level: Level) -> Solution | None:
    plays = [attempt(Trick(SEED, level), take) for take in range(_PILOT_ATTEMPTS)]
    wins = [Solution(one.script, one.tank.shots_fired) for one in plays if one.match.finished]
    return min(wins, key=lambda solution: solution.shells, default=None)
