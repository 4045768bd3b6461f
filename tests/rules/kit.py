"""A small world to try things in."""

from copy import copy

from game.physics.tilemap import STRIDE
from game.physics.units import COLUMNS, PIXEL, ROWS
from game.rules import events
from game.rules.commands import FIRE
from game.rules.fire import Fire
from game.rules.level import Level, SentrySpawn
from game.rules.rng import Rng
from game.rules.tank import Tank
from game.rules.tank_specs import TankSpec
from game.rules.weapons import FRAGMENT, ITEMS, ROCKET, SHELL
from game.rules.world import World

UP, EAST, DOWN, WEST = 0, 32, 64, 96
ITEM = {item.name: item for item in ITEMS}
SHOTS = [SHELL, ROCKET, FRAGMENT, *(item.shot for item in ITEMS if item.shot)]


def cell(column, row):
    return row * STRIDE + column


def column_of(column, rows=range(ROWS)):
    return [(column, row) for row in rows]


class Arena:
    """Tanks are x and y in pixels, a heading and perhaps a build. Each is on its own team.

    `sentries` are pairs of a cell and a direction; `targets` and `spots` are cells.
    """

    def __init__(
        self, *tanks, tiles=None, crates=(), fire_at=0, seed=0, sentries=(), targets=(), spots=()
    ):
        level = Level()
        for tile, places in (tiles or {}).items():
            for column, row in places:
                level.terrain[row * COLUMNS + column] = tile
        level.sentry_spawns = [SentrySpawn(*sentry) for sentry in sentries]
        level.targets = list(targets)
        level.crate_spots = list(spots)
        self.tanks = [
            Tank(number, *spec or [TankSpec("test")], number, x * PIXEL, y * PIXEL, heading)
            for number, (x, y, heading, *spec) in enumerate(tanks)
        ]
        self.tank = self.tanks[0]
        self.world = World(level, self.tanks, Rng(seed), list(crates))
        if fire_at:
            self.world.fire = Fire(self.world, fire_at)
        self.crew = None
        # A copy of every event so far.
        self.log = []
        # For each kill: the victim's number, the killer's or None, and the bounces.
        self.kills = []

    def run(self, ticks, *commands):
        for _ in range(ticks):
            given = [*commands, *[0] * (len(self.tanks) - len(commands))]
            if self.crew:
                self.crew.think()
                self.crew.command(given)
            self.world.step(given)
            for event in self.world.events.pool[: self.world.events.count]:
                self.log.append(copy(event))
                if event.kind == events.KILL:
                    by = event.tank.death.by
                    self.kills.append((event.tank.number, by and by.number, event.bounces))

    def until(self, done, ticks, *commands):
        """Runs until something is true, which it must be within so many ticks."""
        for _ in range(ticks):
            self.run(1, *commands)
            if done():
                return
        raise AssertionError(f"not within {ticks} ticks")

    def tap(self, trigger=FIRE):
        self.run(1, trigger)
        self.run(1)

    def shoot(self, x, y, heading, shot=SHELL, owner=0):
        world = self.world
        return world.shells.fire(world, self.tanks[owner], shot, x * PIXEL, y * PIXEL, heading)

    @property
    def shells(self):
        return [shell for shell in self.world.shells.pool if shell.flying]

    def count(self, kind):
        return sum(event.kind == kind for event in self.log)
