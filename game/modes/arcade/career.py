"""The player's bests over all their runs, from which feats, tanks and ranks are earned."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from game.modes.arcade.run import WINNING_ARENA

if TYPE_CHECKING:
    from game.modes.arcade.arena import Arena

_RECORD = "<5HIIBBBB"


class Career:
    def __init__(self, data: bytes = b"") -> None:
        """Whatever the data is too short to hold starts at 0."""
        (
            self.arenas_won,
            self.longest_streak,
            # These two are of a single shell.
            self.most_bounces,
            self.most_kills,
            # These are the kills of an arena that was won with bank shots alone.
            self.most_banked,
            self.best_score,
            # This has a bit for each feat that the player has been told of.
            self.told_feats,
            # This has a bit for each tank that has won a run.
            self.winning_tanks,
            # Every rank below this one has been won.
            self.ranks_won,
            # The player last won an arena with this tank and at this rank.
            self.tank,
            self.rank,
        ) = struct.unpack_from(_RECORD, data + bytes(struct.calcsize(_RECORD)))

    def pack(self) -> bytes:
        return struct.pack(
            _RECORD,
            self.arenas_won,
            self.longest_streak,
            self.most_bounces,
            self.most_kills,
            self.most_banked,
            self.best_score,
            self.told_feats,
            self.winning_tanks,
            self.ranks_won,
            self.tank,
            self.rank,
        )

    def note_arena(self, arena: Arena) -> None:
        """Takes in an arena that is over, however it ended."""
        run, scoring = arena.run, arena.scoring
        self.most_bounces = max(self.most_bounces, scoring.most_bounces)
        self.most_kills = max(self.most_kills, scoring.most_kills)
        self.longest_streak = max(self.longest_streak, run.streak)
        if arena.won and scoring.kills == scoring.bank_kills:
            self.most_banked = max(self.most_banked, scoring.kills)
        if arena.won:
            self.tank, self.rank = run.tank, run.rank
        self.note_run(run.arena - 1, run.score, run.tank, run.rank)

    def note_run(self, arenas_won: int, score: int, tank: int = 0, rank: int = 0) -> None:
        self.arenas_won = max(self.arenas_won, arenas_won)
        self.best_score = max(self.best_score, score)
        if arenas_won >= WINNING_ARENA:
            self.winning_tanks |= 1 << tank
            self.ranks_won = max(self.ranks_won, rank + 1)
