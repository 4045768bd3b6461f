"""A mission on a few lives, in which what has been destroyed stays destroyed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.match import Verdict
from game.modes.mission import Mission
from game.modes.tally import LIVES, Counter

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.boss import Boss
    from game.rules.level import Level
    from game.rules.tank import Tank

    # Given the number for its tank, and its health if it has been wounded.
    BossMaker = Callable[[int, int], Boss]

_TANK_LOST = Verdict("Tank lost", cues.BACK)
_GAME_OVER = Verdict("Game over", cues.LOSE)
MOST_LIVES = 9


class Siege(Mission):
    def __init__(self, seed: int, level: Level, lives: int, make_boss: BossMaker | None) -> None:
        super().__init__(seed, level)
        self.lives = Counter(LIVES, lives)
        self.lives_lost = 0
        self._make_boss = make_boss
        self._boss_health = 0
        if make_boss:
            self.music = "boss"

    def prepare(self) -> None:
        super().prepare()
        self.world.boss = self.boss
        self.tally.insert(0, self.lives)

    def make_tanks(self) -> list[Tank]:
        tanks = super().make_tanks()
        if self._make_boss:
            self.boss = self._make_boss(len(tanks), self._boss_health)
            tanks.append(self.boss)
        return tanks

    def end_round(self) -> None:
        level = self.level
        self._boss_health = self.boss.health if self.boss else 0
        self.drop_fallen(level)
        super().end_round()

    def drop_fallen(self, level: Level) -> None:
        tanks = self.world.tanks
        level.starts = [
            start for start, tank in zip(level.starts, tanks) if tank.alive or not tank.number
        ]
        level.targets = [
            cell for cell, target in zip(level.targets, self.world.targets) if target.in_play
        ]

    def add_life(self) -> None:
        self.lives.value = min(self.lives.value + 1, MOST_LIVES)

    def lose(self) -> None:
        self.lives.value -= 1
        self.lives_lost += 1
        self.finished = not self.lives.value
        self.decide(_GAME_OVER if self.finished else _TANK_LOST)
