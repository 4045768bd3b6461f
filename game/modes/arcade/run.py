"""One run, as it stands between two arenas."""

from __future__ import annotations

from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.highlights import Highlights
from game.rules import upgrades
from game.rules.rng import Rng
from game.rules.tank_specs import HUMAN

WINNING_ARENA = 3 * ARENAS_PER_BOSS
# A seed that a person can read out and enter has this many digits.
SEED_DIGITS = 6
FIRST_LIVES = 3


class Run:
    """A run holds all that decides its play, so that it plays the same for everyone."""

    def __init__(self, seed: int, driver: str = HUMAN) -> None:
        self.seed = seed
        # These are indexes into `garage.TANKS` and `ranks.RULES`.
        self.tank = self.rank = 0
        # This arena is being played, or is to be played next.
        self.arena = 1
        self.lives = FIRST_LIVES
        # Before that arena come this many upgrades, and perhaps a choice of two arenas.
        self.owed_upgrades = 0
        self.owed_choice = False
        # The player has chosen the harder version of that arena.
        self.is_hard = False
        self.has_aiming_line = False
        self.score = 0
        # This many arenas in a row have been won with no tank lost.
        self.streak = 0
        # An upgrade's level is how often it was taken.
        self.levels = bytearray(upgrades.COUNT)
        # The save holds none of the rest.
        self.driver = driver
        self.highlights = Highlights()
        # Practice and a computer's run leave no trace in the save.
        self.is_kept = driver == HUMAN
        # If this is set, the next arena opens with the lesson.
        self.needs_lesson = False


def last_played(run: Run) -> int:
    """Returns the arena in which the run was lost, or else the last that it won."""
    return run.arena - 1 if run.lives else run.arena


def rng_for(run: Run, purpose: int) -> Rng:
    """Returns a generator that depends only on the seed, the arena and the purpose."""
    return Rng(Rng(run.seed).new_seed() ^ Rng(run.arena).new_seed() ^ purpose)
