"""The best runs."""

from __future__ import annotations

import struct

MAX_ENTRIES = 5
INITIALS = 3
# An entry holds the initials, the score, the arena reached and the seed.
_ENTRY = "<3sIHI"


class HighScore:
    def __init__(self, initials: bytes, score: int, arena: int, seed: int) -> None:
        self.initials = initials
        self.score = score
        self.arena = arena
        self.seed = seed


def unpack_scores(data: bytes) -> list[HighScore]:
    """Returns the entries, best first."""
    size = struct.calcsize(_ENTRY)
    starts = range(0, len(data) - size + 1, size)
    return [HighScore(*struct.unpack_from(_ENTRY, data, start)) for start in starts]


def pack_scores(table: list[HighScore]) -> bytes:
    return b"".join(
        struct.pack(_ENTRY, entry.initials, entry.score, entry.arena, entry.seed)
        for entry in table[:MAX_ENTRIES]
    )


def rank_of(table: list[HighScore], score: int) -> int | None:
    """Returns a score's place in the table, from 0, or None if it is too low."""
    rank = sum(entry.score >= score for entry in table)
    return rank if score and rank < MAX_ENTRIES else None
