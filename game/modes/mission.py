"""One level, played until its goal is met."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.counters import BOSS_HEALTH, ENEMIES, FULL_HEALTH, LIVES, SECONDS, TARGETS, Counter
from game.modes.match import Match, Verdict, facing_inwards
from game.modes.reserves import land_reserve
from game.physics.units import NEVER, SECOND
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
    # The screen has this name when it plays a level that someone has made.
    screen_name = "mission"
    # Only a puzzle has a par and stars.
    par = stars = 0

    def __init__(self, seed: int, level: Level, make_boss: BossMaker | None = None) -> None:
        """`make_boss` is for a boss that the level does not name."""
        super().__init__(seed)
        self.level = level
        if boss := level.boss:
            # The imports are here because most levels have no boss.
            from game.rules.boss import boss_maker
            from game.rules.bosses import BOSSES

            make_boss = boss_maker(BOSSES[boss.name], boss.x, boss.y)
            # A boss makes its entrance before a banner.
            self.banner = boss.name.upper() + "\nOnly bank shots hurt it"
        self.make_boss = make_boss
        # The boss's wounds and the time survived are carried from round to round in these.
        self.last_boss_health = self._ticks_survived = 0
        # This many more enemies will land in place of those that fall.
        self.reserves = NEVER if level.survive_seconds else 0
        self.theme = level.theme
        self.caption = self._first_hint = level.hint or level.name
        self._had_enemies = len(level.starts) > 1 or bool(make_boss)
        self.won = False
        self.enemies = Counter(ENEMIES, 0)
        self.targets = Counter(TARGETS, 0, digits=2)
        self.boss_health = Counter(BOSS_HEALTH, 0)
        self.clock = Counter(SECONDS, 0, digits=2 if level.survive_seconds < 100 else 3)

    def prepare(self) -> None:
        _make_world(self)
        self._wind_clock(0)

    def make_crates(self) -> list[Crate]:
        return [make_crate()] if self.level.crate_spots else []

    def count(self) -> None:
        """Brings the counters and the hint up to date."""
        world = self.world
        self.targets.value = world.targets_left
        enemies = self.reserves
        for tank in world.tanks:
            enemies += tank.alive and tank.team == ENEMY_TEAM
        self.enemies.value = enemies
        self.caption = self._first_hint
        if self._had_enemies and not enemies and world.targets_left:
            self.caption = "Now break the targets"
        if self.boss:
            # The health is rounded up, so that the bar is never empty while the boss lives.
            self.boss_health.value = -(-self.boss.health * FULL_HEALTH // self.boss.plan.health)
            if self.boss.banks_needed > 1 and self.boss.alive:
                self.caption = "Now it takes two walls"

    def is_cleared(self) -> bool:
        if self.level.survive_seconds:
            return not self.clock.value
        return not (self.enemies.value or self.targets.value)

    def judge(self) -> None:
        if self.level.survive_seconds:
            self._wind_clock(1)
        if self.reserves and land_reserve(self.world, self.level.starts):
            self.reserves -= 1
        # No counter changes without an event.
        if self.world.events.count:
            self.count()
        if self.pair:
            self.pair.step()
        if self.is_cleared():
            self.won = True
            self.win()
        elif not (self.world.tanks[0].alive or (self.pair and self.world.tanks[1].alive)):
            self.lose()

    def win(self) -> None:
        self.finished = True
        self.decide(CLEARED)

    def lose(self) -> None:
        self._ticks_survived = 0
        self.decide(_TRY_AGAIN)

    def _wind_clock(self, ticks: int) -> None:
        self._ticks_survived += ticks
        self.clock.value = self.level.survive_seconds - self._ticks_survived // SECOND


class MissionWithLives(Mission):
    """A lost life undoes no kill, no wound and none of the time survived."""

    def __init__(
        self, seed: int, level: Level, lives: int, make_boss: BossMaker | None = None
    ) -> None:
        super().__init__(seed, level, make_boss)
        self.lives = Counter(LIVES, lives)
        self.lives_lost = 0

    def prepare(self) -> None:
        super().prepare()
        self.counters.insert(0, self.lives)

    def end_round(self) -> None:
        self.last_boss_health = self.boss.health if self.boss else 0
        if not self.reserves:
            self._drop_destroyed(self.level)
        super().end_round()

    def _drop_destroyed(self, level: Level) -> None:
        tanks = self.world.tanks
        level.starts = [
            start for start, tank in zip(level.starts, tanks) if tank.alive or not tank.team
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


# compiler: set-up rules
def _make_world(mission: Mission) -> None:
    tanks = make_tanks(mission)
    mission.world = World(mission.level, tanks, mission.rng, mission.make_crates())
    mission.world.boss = mission.boss
    mission.drivers = [tank.spec.driver for tank in tanks]
    mission.won = False
    mission.counters = _counters_of(mission)
    mission.count()


def make_tanks(mission: Mission) -> list[Tank]:
    level = mission.level
    tanks: list[Tank] = []
    for start in level.starts:
        team = ENEMY_TEAM if tanks else PLAYER_TEAM
        heading = facing_inwards(start.x, start.y)
        tanks.append(Tank(len(tanks), start.spec, team, start.x, start.y, heading))
    for tank in tanks[1:] if level.banks_only else ():
        tank.banks_needed = 1
    if mission.pair:
        mission.pair.take_places(tanks)
    if mission.make_boss:
        mission.boss = mission.make_boss(len(tanks), mission.last_boss_health)
        tanks.append(mission.boss)
    return tanks


def make_crate() -> Crate:
    return Crate(_FIRST_CRATE_AT, _CRATE_WAIT_TICKS)


def _counters_of(mission: Mission) -> list[Counter]:
    """Returns the counters that show how far off the goal is."""
    if mission.level.survive_seconds:
        return [mission.clock]
    counters = []
    if mission.boss:
        counters.append(mission.boss_health)
    elif mission.world.tanks[-1].team == ENEMY_TEAM:
        counters.append(mission.enemies)
    if mission.level.targets:
        counters.append(mission.targets)
    return counters
