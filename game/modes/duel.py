"""A fight in a new maze each round. The last team alive scores, and each tank is a team."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.counters import POINTS, Counter
from game.modes.match import Match, Verdict, facing_inwards
from game.physics.headings import DIRECTIONS, QUARTER_TURN
from game.physics.tilemap import STEPS, corner_near
from game.physics.units import NEVER, SECOND
from game.rules import events
from game.rules.commands import THROTTLE, TURNS
from game.rules.crate import Crate
from game.rules.fire import Fire
from game.rules.level import THEMES
from game.rules.maze import make_maze
from game.rules.tank import Tank
from game.rules.tank_specs import DUELLISTS, HUMAN
from game.rules.triggers import equip
from game.rules.weapons import DEATH_RAY
from game.rules.world import World

if TYPE_CHECKING:
    from game.rules.level import Level

ENDLESS = 0
NAMES = tuple(spec.name[0].upper() + spec.name[1:] for spec in DUELLISTS)

_SCORES = tuple(Verdict(f"{name} scores", cues.POINT) for name in NAMES)
_DRAW = Verdict("Nobody scores", cues.BACK)
_SENTRIES = 2
_ROUNDS_PER_MIRROR_MAZE = 2
# Shells still fly for this long after the last kill, so the survivor must stay alive.
_LAST_SHELLS_TICKS = 70
_FIRE_AT = 40 * SECOND
# Fire comes this soon once the humans are out, since nobody wants to watch the computer for long.
_HURRIED_FIRE_TICKS = 3 * SECOND
_CRATES_AT = (3 * SECOND, 10 * SECOND)
_CRATE_WAIT_TICKS = 5 * SECOND
_IDLE_TICKS = 5 * SECOND


class Duel(Match):
    punishes_camping = True
    # There is a verdict for each team.
    verdicts = _SCORES

    def __init__(
        self, seed: int, drivers: list[str], goal: int, crates: bool = True, sentries: bool = True
    ) -> None:
        super().__init__(seed)
        self.drivers = drivers
        self.goal = goal
        # The winner is the number of the tank that won the last round.
        self.winner: int | None = None
        self.caption = f"First to {goal}" if goal else ""
        # Several humans' ammunition leaves the HUD room for only one digit.
        digits = 1 if goal or drivers.count(HUMAN) > 1 else 2
        self.counters = [Counter(POINTS + number, 0, digits) for number in range(len(drivers))]
        self.theme = THEMES[self.rng.below(len(THEMES))]
        self.crates_at = _CRATES_AT if crates else ()
        self.sentries = _SENTRIES if sentries else 0
        self._settles_at = NEVER
        self._deaths_seen = self._idle_ticks = 0

    def score(self, number: int) -> int:
        return self.counters[number].value

    def prepare(self) -> None:
        has_mirrors = self.round % _ROUNDS_PER_MIRROR_MAZE == 0
        level = make_maze(self.rng, len(self.drivers), self.sentries, has_mirrors)
        tanks = self.make_tanks(level)
        crates = [Crate(due_at, _CRATE_WAIT_TICKS) for due_at in self.crates_at]
        world = self.world = World(level, tanks, self.rng, crates)
        world.fire = Fire(world, _FIRE_AT)
        for tank in tanks:
            tank.heading = _open_heading(world, tank)
        self.banner = f"Round {self.round}" if self.goal else ""
        self._settles_at = NEVER
        self._deaths_seen = self._idle_ticks = 0

    def make_tanks(self, level: Level) -> list[Tank]:
        return [
            Tank(number, start.spec, number, start.x, start.y, 0)
            for number, start in enumerate(level.starts)
        ]

    def judge(self) -> None:
        world = self.world
        if world.deaths != self._deaths_seen:
            self._deaths_seen = world.deaths
            if not _has_foes_left(world):
                self._settles_at = min(self._settles_at, world.tick + _LAST_SHELLS_TICKS)
                world.fire = None
            elif world.fire and self.humans_are_out():
                world.fire.starts_at = min(world.fire.starts_at, world.tick + _HURRIED_FIRE_TICKS)
        if world.tick >= self._settles_at:
            self._award_point()
        elif self.crates_at and len(self.humans) == 1:
            self._punish_idling(self.humans[0])

    def settle(self) -> None:
        if self.humans_are_out():
            self._award_point()

    def _punish_idling(self, human: Tank) -> None:
        """No driver can get near a tank that fills its corridor with shells, but a ray can."""
        self._idle_ticks = 0 if human.held & (THROTTLE | TURNS) else self._idle_ticks + 1
        if self._idle_ticks == _IDLE_TICKS and human.alive:
            self._idle_ticks = 0
            rival = self.world.nearest_foe(human, human.x, human.y)
            if rival is not None:
                equip(rival, DEATH_RAY)
                self.world.events.add(events.PICKUP, rival.x, rival.y, rival)

    def _award_point(self) -> None:
        """Gives the point to the survivor that has the most kills this round."""
        best = None
        for tank in self.world.tanks:
            if tank.alive and (best is None or self._kills_by(tank) > self._kills_by(best)):
                best = tank
        if best is None:
            self.winner = None
            self.decide(_DRAW)
            return
        self.winner = best.number
        for tank in self.world.tanks:
            self.counters[tank.number].value += tank.team == best.team
        self.finished = self.score(best.number) == self.goal
        self.decide(self.verdicts[best.team])

    def _kills_by(self, killer: Tank) -> int:
        kills = 0
        for tank in self.world.tanks:
            kills += not tank.alive and tank.death.by is killer
        return kills


def _has_foes_left(world: World) -> bool:
    for tank in world.tanks:
        if tank.alive and world.nearest_foe(tank, tank.x, tank.y) is not None:
            return True
    return False


def _open_heading(world: World, tank: Tank) -> int:
    """Returns a heading along which the tank can drive off."""
    inwards = facing_inwards(tank.x, tank.y) // QUARTER_TURN
    for direction in (inwards, (inwards + 1) % DIRECTIONS):
        if world.map.drivable[corner_near(tank.x, tank.y) + STEPS[direction]]:
            return direction * QUARTER_TURN
    return inwards * QUARTER_TURN
