"""One run, as it stands between two arenas."""

from __future__ import annotations

import struct

from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.highlights import Highlights
from game.rules import upgrades
from game.rules.rng import Rng
from game.rules.tank_specs import HUMAN

WINNING_ARENA = 3 * ARENAS_PER_BOSS
# A seed that a person can read out and enter has this many digits.
SEED_DIGITS = 6
FIRST_LIVES = 3
# A record holds the seed, arena, lives, flags and score. The levels follow.
_RECORD = "<IHBBI"
_FLAGS = 6
# A run that was saved before an upgrade was added has no level for it.
_MIN_LEVELS = 16
_GONE = (3, 5, 9)


class Run:
    def __init__(self, seed: int, driver: str = HUMAN) -> None:
        self.seed = seed
        # This arena is being played, or is to be played next.
        self.arena = 1
        self.lives = FIRST_LIVES
        # Before that arena come an upgrade, perhaps another as a prize, and perhaps a choice.
        self.owed_upgrade = self.owed_extra_upgrade = self.owed_choice = False
        # The player has chosen the harder version of that arena.
        self.is_hard = False
        # A player's first run has an aiming line throughout.
        self.has_aiming_line = False
        self.score = 0
        # An upgrade's level is how often it was taken.
        self.levels = bytearray(upgrades.COUNT)
        # The save holds none of the rest.
        self.driver = driver
        self.highlights = Highlights()
        # A resumable run is kept in the save, so that it can be continued.
        self.is_resumable = driver == HUMAN
        # A scored run may enter the high scores.
        self.is_scored = driver == HUMAN
        # If this is set, the next arena opens with the lesson.
        self.needs_lesson = False

    def pack(self) -> bytes:
        # A flag's place here is its bit in the save, so the order never changes.
        flags = (
            self.owed_upgrade,
            self.owed_extra_upgrade,
            self.owed_choice,
            self.is_hard,
            False,
            self.has_aiming_line,
        )
        bits = sum(flag << bit for bit, flag in enumerate(flags))
        head = struct.pack(_RECORD, self.seed, self.arena, self.lives, bits, self.score)
        return head + bytes(self.levels)

    def seed_text(self) -> str:
        """A seed from the command line may be too long to leave room for the word."""
        return f"seed {self.seed:06}" if self.seed < 10**SEED_DIGITS else f"#{self.seed}"


def unpack_run(data: bytes) -> Run | None:
    size = struct.calcsize(_RECORD)
    levels = data[size:]
    if len(levels) < _MIN_LEVELS:
        return None
    seed, arena, lives, bits, score = struct.unpack_from(_RECORD, data)
    run = Run(seed)
    run.arena = arena
    run.lives = lives
    (
        run.owed_upgrade,
        run.owed_extra_upgrade,
        run.owed_choice,
        run.is_hard,
        _,
        run.has_aiming_line,
    ) = [bool(bits >> bit & 1) for bit in range(_FLAGS)]
    run.score = score
    if len(levels) != upgrades.COUNT:
        # The run is from before three upgrades were taken out.
        levels = bytes(level for number, level in enumerate(levels) if number not in _GONE)
    run.levels[: len(levels)] = levels
    return run if arena and lives else None


def rng_for(run: Run, purpose: int) -> Rng:
    """Returns a generator that depends only on the seed, the arena and the purpose."""
    return Rng(Rng(run.seed).new_seed() ^ Rng(run.arena).new_seed() ^ purpose)
