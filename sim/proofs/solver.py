"""Solves a trick shot puzzle by firing along every heading, then plays the answer with buttons."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import reduce
from operator import and_

from game.modes.trick import Trick
from game.physics import HEADINGS
from game.rules.world import Level
from handheld import keys
from sim.machine.script import Script
from sim.proofs.hands import Hands

_WIDEST_WINDOW = 5
# A sentry that crosses the whole arena is back within this many ticks.
_LONGEST_WAIT = 840
_WAIT_STEP = 6


@dataclass(frozen=True)
class Shot:
    """Sets of targets, a bit for each: all that it hits, and those hit before any bounce."""

    hits: int
    direct: int


@dataclass(frozen=True)
class Solution:
    headings: tuple[int, ...]
    # How many neighbouring headings would do, for the most exacting of its shots.
    window: int
    script: Script


def survey(level: Level) -> list[Shot]:
    """The shot along each heading. Sentries can only stop a shell, so they are left out."""
    unguarded = copy(level)
    unguarded.sentries = []
    return [_fire(unguarded, heading) for heading in range(HEADINGS)]


def fewest_shells(level: Level, shots: list[Shot]) -> int | None:
    for shells in range(1, len(level.targets) + 1):
        if any(_plans(_sure_hits(shots, 1), _everything(level), shells)):
            return shells
    return None


def solve(level: Level, shots: list[Shot]) -> Solution | None:
    """The most forgiving way to reach par that has been played through to three stars."""
    par = int(level.keys["par"])
    for window in range(_WIDEST_WINDOW, 0, -1):
        for plan in _plans(_sure_hits(shots, window), _everything(level), par):
            # The window counts only if each of its headings really wins.
            plays = [_play(level, shots, _shifted(plan, shift)) for shift in range(window)]
            script = plays[window // 2]
            if script and all(plays):
                return Solution(_shifted(plan, window // 2), window, script)
    return None


def _fire(level: Level, heading: int) -> Shot:
    hands = Hands(Trick(0, level))
    hands.tank.heading = heading
    hands.hold(keys.A)
    world = hands.match.world
    shell = world.shells.pool[0]
    direct = 0
    while shell.flying and hands.playing:
        hands.hold(0)
        if not shell.bounces:
            direct = _broken(hands)
    return Shot(_broken(hands), direct)


def _broken(hands: Hands) -> int:
    targets = hands.match.world.targets
    return sum(1 << place for place, target in enumerate(targets) if target.column < 0)


def _everything(level: Level) -> int:
    return (1 << len(level.targets)) - 1


def _shifted(plan: tuple[int, ...], steps: int) -> tuple[int, ...]:
    return tuple((heading + steps) % HEADINGS for heading in plan)


def _sure_hits(shots: list[Shot], window: int) -> list[int]:
    """For each heading, the targets that it and the rest of its window all hit."""
    hits = [shot.hits for shot in shots * 2]
    return [reduce(and_, hits[first : first + window]) for first in range(HEADINGS)]


def _plans(hits: list[int], standing: int, shells: int) -> Iterator[tuple[int, ...]]:
    """Each choice of at most so many headings that leaves no target standing."""
    if not standing:
        yield ()
    elif shells:
        first = standing & -standing
        for heading, targets in enumerate(hits):
            if targets & first:
                for rest in _plans(hits, standing & ~targets, shells - 1):
                    yield (heading, *rest)


def _play(level: Level, shots: list[Shot], plan: tuple[int, ...]) -> Script | None:
    """Takes each shot in turn, after the shortest wait that gets it past the sentries."""
    script = Script()
    for heading in plan:
        for wait in range(0, _LONGEST_WAIT if level.sentries else 1, _WAIT_STEP):
            hands = take_shot(level, script, heading, wait)
            if hands.tank.alive and not shots[heading].hits & ~_broken(hands):
                script = hands.script
                break
        else:
            return None
    return script


def take_shot(level: Level, before: Script, heading: int, wait: int) -> Hands:
    """Plays a script, then turns, waits, fires, and watches the shell to its end."""
    hands = Hands(Trick(0, level))
    hands.follow(before)
    hands.turn_to(heading)
    hands.hold(0, wait)
    hands.tap(keys.A)
    while hands.playing and hands.match.world.shells.count:
        hands.hold(0)
    return hands
