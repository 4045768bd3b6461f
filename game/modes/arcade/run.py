"""One run, as it stands between two arenas."""

from __future__ import annotations

import struct

from game.modes.arcade.aims import ARENAS_A_BOSS
from game.rules import upgrades

WINNING_ARENA = 3 * ARENAS_A_BOSS
# A seed that a person can read out and enter has this many digits.
SEED_DIGITS = 6
_FIRST_LIVES = 3
# Seed, arena, lives, whether an upgrade is still to be chosen, and score. The levels follow.
_RECORD = "<IHBBI"
# A run that was saved before an upgrade was added has no level for it.
_FEWEST_LEVELS = 16


class Run:
    """It has no methods, which would keep this module in the heap during play."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        # The one to be played next, or being played.
        self.arena = 1
        self.lives = _FIRST_LIVES
        self.owed_upgrade = False
        self.score = 0
        # How often each upgrade was taken.
        self.levels = bytearray(upgrades.COUNT)


def pack_run(run: Run) -> bytes:
    head = struct.pack(_RECORD, run.seed, run.arena, run.lives, run.owed_upgrade, run.score)
    return head + bytes(run.levels)


def unpack_run(data: bytes) -> Run | None:
    size = struct.calcsize(_RECORD)
    levels = data[size:]
    if not _FEWEST_LEVELS <= len(levels) <= upgrades.COUNT:
        return None
    seed, arena, lives, owed_upgrade, score = struct.unpack_from(_RECORD, data)
    run = Run(seed)
    run.arena = arena
    run.lives = lives
    run.owed_upgrade = bool(owed_upgrade)
    run.score = score
    run.levels[: len(levels)] = levels
    return run if arena and lives else None
