"""The feats of all the modes. Each is worked out from the player's records, outside play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade import garage
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.run import WINNING_ARENA
from game.modes.catalogue import MISSIONS

if TYPE_CHECKING:
    from collections.abc import Iterable

    from game.modes.arcade.career import Career
    from game.save.progress import Progress


class Feat:
    """`task` has at most 20 letters. The feat is earned once `best` has reached `goal`."""

    def __init__(self, name: str, task: str, best: int, goal: int, tank: int = 0) -> None:
        self.name = name
        self.task = task
        self.best = min(best, goal)
        self.goal = goal
        # The feat unlocks this tank, unless it is 0.
        self.tank = tank
        self.prize = garage.TANKS[tank].name + " tank" if tank else ""
        # The player has earned the feat, and has yet to be told.
        self.is_new = False


def list_feats(career: Career, progress: Progress, has_drawn: bool) -> list[Feat]:
    """A feat's index is its bit in the save, so a new feat goes at the end."""
    arenas = career.arenas_won
    feats = [
        Feat("Four walls", "Kill with 4 bounces", career.most_bounces, 4, garage.HUSTLER),
        Feat("All banked", "Bank 4 of 4 kills", career.most_banked, 4, garage.SNIPER),
        Feat("Untouched", "4 arenas, no death", career.longest_streak, 4, garage.SCOUT),
        Feat("Siege over", "Beat Bastion", arenas, ARENAS_PER_BOSS, garage.ANVIL),
        Feat("Two birds", "Kill 2 with a shell", career.most_kills, 2),
        Feat("Matador", "Beat Ram", arenas, 2 * ARENAS_PER_BOSS),
        Feat("Winner", "Beat Prism", arenas, WINNING_ARENA),
        Feat("High roller", "Score 50 thousand", career.best_score // 1000, 50),
        Feat("Collector", "Win with every tank", _bits([career.winning_tanks]), len(garage.TANKS)),
        Feat("Top brass", "Win at every rank", career.ranks_won, TOP_RANK + 1),
        Feat("Duellist", "Win five duels", sum(progress.duels_won), 5),
        Feat("Giant killer", "Win a hard duel", progress.duels_won[-1], 1),
        Feat("Champion", "Finish the campaign", progress.furthest_mission - 1, MISSIONS),
        Feat("Decorated", "Earn 45 medals", _bits(progress.medals), 45),
        Feat("Geometer", "60 trick shot stars", sum(progress.stars), 60),
        Feat("Architect", "Draw your own level", has_drawn, 1),
    ]
    for bit, feat in enumerate(feats):
        if career.told_feats >> bit & 1:
            # A drawing can be removed, but its feat stays.
            feat.best = feat.goal
        else:
            feat.is_new = is_earned(feat)
    return feats


def is_earned(feat: Feat) -> bool:
    return feat.best == feat.goal


def note_told(career: Career, feats: list[Feat]) -> None:
    for bit, feat in enumerate(feats):
        career.told_feats |= feat.is_new << bit


def nearest(feats: list[Feat]) -> Feat | None:
    """Returns the feat to aim for next. The tanks come first, as they change the game."""
    left = [feat for feat in feats if not is_earned(feat)]
    left = [feat for feat in left if feat.tank] or left
    return max(left, key=lambda feat: 100 * feat.best // feat.goal) if left else None


def _bits(numbers: Iterable[int]) -> int:
    return sum(bin(number).count("1") for number in numbers)
