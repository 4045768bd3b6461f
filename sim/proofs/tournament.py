"""Plays drivers against each other and counts what happens."""

import random
from dataclasses import dataclass, field

from game.ai.scheduler import Scheduler
from game.modes.duel import ENDLESS, Duel
from game.modes.match import PLAYING
from game.modes.mission import Mission
from game.physics.circles import overlaps
from game.physics.flow_field import FlowField
from game.physics.tilemap import CELLS, corner_near, left_of, top_of
from game.physics.units import PIXEL, PLACES, SECOND
from game.rules.level import Level
from game.rules.level_marks import MAX_ENEMIES, MarkError, build_level
from game.rules.marks import ENEMY, MARK_PLAYER, MARKS, SENTRY
from game.rules.tank import Tank
from game.rules.tank_specs import HARD, TANK_RADIUS
from game.rules.world import World

MAX_STALL_TICKS = 2 * SECOND
_STALL_REACH = 3 * PIXEL
_RUBBLE_TICKS = 20 * SECOND
# A random level has one of these amounts of floor for each pit, brick and wall.
_FLOOR_WEIGHTS = (10, 20, 40)
# A tank with fewer corners to drive to is walled in, and may well stand.
_MIN_CORNERS = 12


class StallWatch:
    """Times how long a living tank stays within 3 px of one spot."""

    def __init__(self, tank: Tank) -> None:
        self.tank = tank
        self._x, self._y, self._since = tank.x, tank.y, 0

    def ticks(self, tick: int) -> int:
        tank = self.tank
        if not (tank.alive and overlaps(tank.x - self._x, tank.y - self._y, _STALL_REACH)):
            self._x, self._y, self._since = tank.x, tank.y, tick
        return tick - self._since


@dataclass
class Record:
    """One driver's side of a pairing."""

    wins: int = 0
    kills: int = 0
    bank_kills: int = 0
    own_goals: int = 0
    longest_stall: int = 0


@dataclass
class Pairing:
    skills: tuple[str, str]
    records: tuple[Record, Record] = field(default_factory=lambda: (Record(), Record()))
    rounds: int = 0
    ticks: int = 0
    first_start_wins: int = 0

    @property
    def decided(self) -> int:
        return sum(record.wins for record in self.records)


def play_pairing(
    skills: tuple[str, str], rounds: int, seed: int, extras: bool = True, mirrors: bool = False
) -> Pairing:
    """Unequal drivers play each maze from both starts. `extras` are crates and sentries."""
    pairing = Pairing(skills)
    for number in range(rounds):
        order = (1, 0) if number % 2 else (0, 1)
        # Between equals, a swap would only replay the round.
        maze = seed + (number if skills[0] == skills[1] else number // 2)
        duel = Duel(maze, [skills[side] for side in order], ENDLESS, extras, extras)
        # A duel has its mirrors in every second round.
        duel.round = int(mirrors)
        _play_round(duel, [pairing.records[side] for side in order])
        pairing.rounds += 1
        pairing.ticks += duel.world.tick
        pairing.first_start_wins += duel.winner == 0
    return pairing


def _play_round(duel: Duel, records: list[Record]) -> None:
    duel.begin_round()
    world = duel.world
    watches = [StallWatch(tank) for tank in world.tanks]
    while duel.phase == PLAYING:
        duel.step()
        for watch, record in zip(watches, records, strict=True):
            record.longest_stall = max(record.longest_stall, watch.ticks(world.tick))
    for tank in world.tanks:
        killer = tank.death.by
        if killer is tank:
            records[tank.number].own_goals += 1
        elif killer is not None:
            records[killer.number].kills += 1
            records[killer.number].bank_kills += tank.death.bounces > 0
    if duel.winner is not None:
        records[duel.winner].wins += 1


def _marks_of(role: int) -> list[int]:
    return [number for number, mark in enumerate(MARKS) if mark.role == role]


def rubble_level(seed: int) -> Level:
    """Returns a level of random tiles, with one to five enemies and a sentry."""
    rng = random.Random(seed)
    while True:
        weights = (rng.choice(_FLOOR_WEIGHTS), 1, 1, 1)
        marks = bytearray(rng.choices(range(len(weights)), weights, k=PLACES))
        enemies = rng.sample(_marks_of(ENEMY), rng.randint(1, MAX_ENEMIES))
        pieces = [MARK_PLAYER, *enemies, rng.choice(_marks_of(SENTRY))]
        for place, mark in zip(rng.sample(range(PLACES), len(pieces)), pieces, strict=True):
            marks[place] = mark
        try:
            return build_level(marks)
        except MarkError:
            continue


def longest_stall_in_rubble(seed: int) -> int:
    """Returns the longest stall in ticks. The hard driver has the player's immortal tank."""
    mission = Mission(seed, rubble_level(seed))
    mission.prepare()
    world = mission.world
    world.tanks[0].immortal = True
    scheduler = Scheduler(world, [HARD, *mission.drivers[1:]])
    watches = [StallWatch(tank) for tank in world.tanks if _can_drive(world, tank)]
    commands = [0] * len(world.tanks)
    longest = 0
    for _ in range(_RUBBLE_TICKS):
        scheduler.think()
        scheduler.command(commands)
        world.step(commands)
        for watch in watches:
            longest = max(longest, watch.ticks(world.tick))
    return longest


def _can_drive(world: World, tank: Tank) -> bool:
    """Returns whether a tank can move, and has room among the walls and the fixed tanks."""
    drivable = bytearray(world.map.drivable)
    for other in world.tanks:
        if not other.spec.speed:
            for corner in range(CELLS):
                if overlaps(left_of(corner) - other.x, top_of(corner) - other.y, 2 * TANK_RADIUS):
                    drivable[corner] = 0
    route = FlowField()
    start = corner_near(tank.x, tank.y)
    route.start(start)
    route.spread(drivable, CELLS)
    corners = sum(map(route.reached, range(CELLS)))
    return bool(tank.spec.speed and world.map.drivable[start]) and corners >= _MIN_CORNERS
