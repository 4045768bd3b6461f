"""The best runs."""

from __future__ import annotations

import struct

MAX_ENTRIES = 5
INITIALS = 3
# An entry holds the initials, the score, the arena reached and the seed.
_ENTRY = "<3sIHI"
# No score needs its top byte, so the tank and the rank have four bits each there.
_TANK_UNIT = 1 << 24
_RANK_UNIT = 16


class HighScore:
    def __init__(
        self, initials: bytes, score: int, arena: int, seed: int, tank: int = 0, rank: int = 0
    ) -> None:
        self.initials = initials
        self.score = score
        self.arena = arena
        self.seed = seed
        self.tank = tank
        self.rank = rank


def unpack_scores(data: bytes) -> list[HighScore]:
    """Returns the entries, best first."""
    size = struct.calcsize(_ENTRY)
    table = []
    for start in range(0, len(data) - size + 1, size):
        initials, score, arena, seed = struct.unpack_from(_ENTRY, data, start)
        rank, tank = divmod(score // _TANK_UNIT, _RANK_UNIT)
        table.append(HighScore(initials, score % _TANK_UNIT, arena, seed, tank, rank))
    return table


def pack_scores(table: list[HighScore]) -> bytes:
    data = b""
    for entry in table[:MAX_ENTRIES]:
        score = entry.score + _TANK_UNIT * (entry.tank + _RANK_UNIT * entry.rank)
        data += struct.pack(_ENTRY, entry.initials, score, entry.arena, entry.seed)
    return data


def row_for(table: list[HighScore], score: int) -> int | None:
    """Returns the row of the table that a score takes, from 0, or None if it is too low."""
    row = sum(entry.score >= score for entry in table)
    return row if score and row < MAX_ENTRIES else None
