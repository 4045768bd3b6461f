"""One level, played until its enemies and targets are gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.match import Match, Verdict
from game.modes.opening import facing_inwards
from game.modes.tally import BOSS_HEALTH, ENEMIES, FULL_HEALTH, TARGETS, Counter
from game.physics.units import SECOND
from game.rules.crate import Crate
from game.rules.tank import Tank
from game.rules.world import World

if TYPE_CHECKING:
    from game.rules.level import Level

PLAYER_TEAM = 0
ENEMY_TEAM = 1
CLEARED = Verdict("Cleared!", cues.WIN)

_TRY_AGAIN = Verdict("Try again", cues.BACK)
_FIRST_CRATE_AT = 2 * SECOND
_CRATE_WAIT_TICKS = 7 * SECOND


class Mission(Match):
    music = "campaign"
    # Only a puzzle has these.
    par = stars = 0

    def __init__(self, seed: int, level: Level) -> None:
        super().__init__(seed)
        self.level = level
        self.theme = level.theme
        self.caption = level.hint or level.name
        self.won = False
        self.enemies = Counter(ENEMIES, 0)
        self.targets = Counter(TARGETS, 0, digits=2)
        self.boss_health = Counter(BOSS_HEALTH, 0)

    def prepare(self) -> None:
        tanks = self.make_tanks()
        self.world = World(self.level, tanks, self.dice, self.make_crates())
        self.drivers = [tank.build.driver for tank in tanks]
        self.won = False
        self.tally = [self.boss_health] if self.boss else [self.enemies] if len(tanks) > 1 else []
        if self.level.targets:
            self.tally.append(self.targets)
        self.count()

    def make_tanks(self) -> list[Tank]:
        return [
            Tank(
                number,
                start.build,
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
        """Brings the tally up to date."""
        world = self.world
        self.targets.value = world.targets_left
        enemies = 0
        for tank in world.tanks:
            enemies += tank.alive and tank.team == ENEMY_TEAM
        self.enemies.value = enemies
        if self.boss:
            # Rounded up, so that it is never empty while the boss lives.
            self.boss_health.value = -(-self.boss.health * FULL_HEALTH // self.boss.plan.health)

    def is_cleared(self) -> bool:
        return not self.boss.alive if self.boss else not (self.enemies.value or self.targets.value)

    def judge(self) -> None:
        # Nothing that it counts changes without an event.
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
