"""What the tests of shared replays share."""

import math
import random

from handheld import keys
from sim.firmware.boards import PLAYER_SHIFT
from sim.machine import Machine
from sim.machine.script import Script
from sim.machine.trace import Tracer, match_of
from sim.replay.playback import Playback
from sim.replay.replay import parse_either
from tests.screens.kit import wait_until

# Each finger has its buttons, and the median ticks of a press and of the rest between two.
_FINGERS = (
    ((keys.UP, keys.UP, keys.UP, keys.DOWN), 28, 14),
    ((keys.LEFT, keys.RIGHT), 10, 14),
    ((keys.A,), 6, 14),
    ((keys.B,), 6, 300),
)


def busy_presses(seed, ticks, players=1):
    """A person's irregular timing, with about eleven changes a second for each player."""
    dice, held = random.Random(seed), [0] * ticks
    for player in range(players):
        for buttons, press, rest in _FINGERS:
            at = 0
            while at < ticks:
                at += max(1, round(dice.lognormvariate(math.log(rest), 0.7)))
                length = max(2, round(dice.lognormvariate(math.log(press), 0.6)))
                button = dice.choice(buttons) << PLAYER_SHIFT * player
                for tick in range(at, min(at + length, ticks)):
                    held[tick] |= button
                at += length
    script = Script()
    for buttons in held:
        script.add(1, buttons)
    return script


class Worlds(list):
    """The trace of each tick in which a machine's world has moved, and each round's banner.

    With `won_at`, every round is won in that tick, so that a test can go far into a run.
    """

    def __init__(self, machine, won_at=None):
        self._machine, self._won_at, self._seen = machine, won_at, None
        self.banners = []
        machine.after_tick = self._note

    def _note(self):
        app = self._machine.app
        match = match_of(app)
        if match and match.world.tick and self._seen != (match.world, match.world.tick):
            self._seen = (match.world, match.world.tick)
            hud = [counter.value for counter in match.counters]
            self.append((Tracer().line(0, app), hud, match.theme))
            self.banners += [match.banner] * (match.world.tick == 1)
            if match.world.tick == self._won_at:
                match.is_cleared = lambda: True


def worlds_of(replay, won_at=None):
    """Plays the replay's text to its end."""
    replay = parse_either(str(replay), "replay")
    with Machine.of(replay.scenario, drawing=False) as machine:
        playback, worlds = Playback(machine, replay), Worlds(machine, won_at)
        wait_until(machine, lambda: playback.is_over, limit=20_000)
    return worlds
