"""A run as bytes, for the save and for replays."""

from __future__ import annotations

import struct

from game.modes.arcade.garage import TANKS
from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.run import Run
from game.rules import upgrades

# A record starts with the seed, arena, lives, flags and score.
_HEAD = "<IHBBI"
_HEAD_BYTES = 12
# A byte follows for each of the tank, rank, owed upgrades and streak, and then for each level.
_COUNTS = 4
_MAX_COUNT = 255
# These are the flags.
_OWED_CHOICE = 4
_IS_HARD = 8
_HAS_AIMING_LINE = 32
_HAS_COUNTS = 128

# Up to 2.2.0 a record had no counts, but a flag for each upgrade that it owed.
_OLD_OWED_UPGRADE = 1
_OLD_OWED_EXTRA_UPGRADE = 2
# Its levels, of which there were at least 16, included those of Catcher, Bumper and Wrecker.
_OLD_GONE_UPGRADES = (3, 5, 9)
_MIN_LEVELS = 13


def pack_run(run: Run) -> bytes:
    flags = _HAS_COUNTS + _OWED_CHOICE * run.owed_choice + _IS_HARD * run.is_hard
    flags += _HAS_AIMING_LINE * run.has_aiming_line
    head = struct.pack(_HEAD, run.seed, run.arena, run.lives, flags, run.score)
    counts = (run.tank, run.rank, run.owed_upgrades, min(run.streak, _MAX_COUNT))
    return head + bytes(counts) + bytes(run.levels)


def unpack_run(data: bytes) -> Run | None:
    """Returns None unless the bytes are a run that can go on."""
    if len(data) < _HEAD_BYTES + _COUNTS:
        return None
    seed, arena, lives, flags, score = struct.unpack_from(_HEAD, data)
    run = Run(seed)
    run.arena = arena
    run.lives = lives
    run.score = score
    run.owed_choice = flags & _OWED_CHOICE > 0
    run.is_hard = flags & _IS_HARD > 0
    run.has_aiming_line = flags & _HAS_AIMING_LINE > 0
    levels = data[_HEAD_BYTES:]
    if flags & _HAS_COUNTS:
        run.tank, run.rank, run.owed_upgrades, run.streak = levels[:_COUNTS]
        levels = levels[_COUNTS:]
    else:
        levels = _without_gone_upgrades(run, flags, levels)
    # A run that was saved before an upgrade was added has no level for it.
    if not _MIN_LEVELS <= len(levels) <= upgrades.COUNT:
        return None
    run.levels[: len(levels)] = levels
    return run if arena and lives and run.tank < len(TANKS) and run.rank <= TOP_RANK else None


def _without_gone_upgrades(run: Run, flags: int, levels: bytes) -> bytes:
    """Returns an old record's levels, and owes the run a pick for each upgrade that it loses."""
    run.owed_upgrades = bool(flags & _OLD_OWED_UPGRADE) + bool(flags & _OLD_OWED_EXTRA_UPGRADE)
    kept = bytearray()
    for number, level in enumerate(levels):
        if number in _OLD_GONE_UPGRADES:
            run.owed_upgrades += bool(level)
        else:
            kept.append(level)
    return bytes(kept)
