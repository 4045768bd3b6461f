"""One level, played until its enemies and targets are gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.counters import BOSS_HEALTH, ENEMIES, FULL_HEALTH, LIVES, TARGETS, Counter
from game.modes.match import Match, Verdict, facing_inwards
from game.physics.units import SECOND
from game.rules.crate import Crate
from game.rules.tank import Tank
from game.rules.world import World

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.boss import Boss
    from game.rules.level import Level

    # The arguments are the boss's tank number and its health, which is 0 for an unhurt boss.
    BossMaker = Callable[[int, int], Boss]

PLAYER_TEAM = 0
ENEMY_TEAM = 1
CLEARED = Verdict("Cleared!", cues.WIN)

_TRY_AGAIN = Verdict("Try again", cues.BACK)
_FIRST_CRATE_AT = 2 * SECOND
_CRATE_WAIT_TICKS = 7 * SECOND

_TANK_LOST = Verdict("Tank lost", cues.BACK)
_GAME_OVER = Verdict("Game over", cues.LOSE)
MAX_LIVES = 9


class Mission(Match):
    # Only a puzzle has a par and stars.
    par = stars = 0

    def __init__(self, seed: int, level: Level) -> None:
        super().__init__(seed)
        self.level = level
        self.theme = level.theme
        self.caption = self._first_hint = level.hint or level.name
        self._had_enemies = len(level.starts) > 1
        self.won = False
        self.enemies = Counter(ENEMIES, 0)
        self.targets = Counter(TARGETS, 0, digits=2)
        self.boss_health = Counter(BOSS_HEALTH, 0)

    def prepare(self) -> None:
        tanks = self.make_tanks()
        self.world = World(self.level, tanks, self.rng, self.make_crates())
        self.drivers = [tank.spec.driver for tank in tanks]
        self.won = False
        self.counters = (
            [self.boss_health] if self.boss else [self.enemies] if len(tanks) > 1 else []
        )
        if self.level.targets:
            self.counters.append(self.targets)
        self.count()

    def make_tanks(self) -> list[Tank]:
        return [
            Tank(
                number,
                start.spec,
                ENEMY_TEAM if number else PLAYER_TEAM,
                start.x,
                start.y,
                facing_inwards(start.x, start.y),
            )
            for number, start in enumerate(self.level.starts)
        ]

    def make_crates(self) -> list[Crate]:
        return [self.make_crate()] if self.level.crate_spots else []

    def make_crate(self) -> Crate:
        return Crate(_FIRST_CRATE_AT, _CRATE_WAIT_TICKS)

    def count(self) -> None:
        """Brings the counters and the hint up to date."""
        world = self.world
        self.targets.value = world.targets_left
        enemies = 0
        for tank in world.tanks:
            enemies += tank.alive and tank.team == ENEMY_TEAM
        self.enemies.value = enemies
        self.caption = self._first_hint
        if self.boss:
            # The health is rounded up, so that the bar is never empty while the boss lives.
            self.boss_health.value = -(-self.boss.health * FULL_HEALTH // self.boss.plan.health)
            if self.boss.banks_needed > 1:
                self.caption = "Now it takes two walls"
        elif self._had_enemies and not enemies and world.targets_left:
            self.caption = "Now break the targets"

    def is_cleared(self) -> bool:
        return not self.boss.alive if self.boss else not (self.enemies.value or self.targets.value)

    def judge(self) -> None:
        # No counter changes without an event.
        if self.world.events.count:
            self.count()
        if self.is_cleared():
            self.won = True
            self.win()
        elif not self.world.tanks[0].alive:
            self.lose()

    def win(self) -> None:
        self.finished = True
        self.decide(CLEARED)

    def lose(self) -> None:
        self.decide(_TRY_AGAIN)


class MissionWithLives(Mission):
    """What has been destroyed stays destroyed when a life is lost."""

    def __init__(self, seed: int, level: Level, lives: int, make_boss: BossMaker | None) -> None:
        super().__init__(seed, level)
        self.lives = Counter(LIVES, lives)
        self.lives_lost = 0
        self._make_boss = make_boss
        self._boss_health = 0

    def prepare(self) -> None:
        super().prepare()
        self.world.boss = self.boss
        self.counters.insert(0, self.lives)

    def make_tanks(self) -> list[Tank]:
        tanks = super().make_tanks()
        if self._make_boss:
            self.boss = self._make_boss(len(tanks), self._boss_health)
            tanks.append(self.boss)
        return tanks

    def end_round(self) -> None:
        level = self.level
        self._boss_health = self.boss.health if self.boss else 0
        self.drop_destroyed(level)
        super().end_round()

    def drop_destroyed(self, level: Level) -> None:
        tanks = self.world.tanks
        level.starts = [
            start for start, tank in zip(level.starts, tanks) if tank.alive or not tank.number
        ]
        level.targets = [
            cell for cell, target in zip(level.targets, self.world.targets) if target.in_play
        ]

    def add_life(self) -> None:
        self.lives.value = min(self.lives.value + 1, MAX_LIVES)

    def lose(self) -> None:
        self.lives.value -= 1
        self.lives_lost += 1
        self.finished = not self.lives.value
        self.decide(_GAME_OVER if self.finished else _TANK_LOST)
