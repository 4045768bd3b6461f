"""A small world to try things in."""

from game.physics.tilemap import COLUMNS, PIXEL, STRIDE, Route
from game.rules import Dice, events
from game.rules.fire import Fire
from game.rules.kinds import SHELL, Kind
from game.rules.tank import FIRE, Tank
from game.rules.world import Level, World
from sim.machine.trace import events_of

UP, EAST, DOWN, WEST = 0, 32, 64, 96


def cell(column, row):
    return row * STRIDE + column


def column_of(column, rows=range(14)):
    return [(column, row) for row in rows]


class Arena:
    """Tanks are x and y in pixels, a heading and perhaps a kind. Each is on its own team."""

    def __init__(self, *tanks, tiles=None, crates=(), fire_at=0, seed=0, **placed):
        level = Level()
        for tile, places in (tiles or {}).items():
            for column, row in places:
                level.rows[row * COLUMNS + column] = tile
        vars(level).update(placed)
        self.tanks = [
            Tank(number, *kind or [Kind("test")], number, x * PIXEL, y * PIXEL, heading)
            for number, (x, y, heading, *kind) in enumerate(tanks)
        ]
        self.tank = self.tanks[0]
        self.world = World(level, self.tanks, Dice(seed), list(crates))
        self.world.missile_route = Route()
        if fire_at:
            self.world.fire = Fire(fire_at, self.world.ground.marks)
        self.crew = None
        self.log = []

    def run(self, ticks, *commands):
        for _ in range(ticks):
            given = [*commands, *[0] * (len(self.tanks) - len(commands))]
            if self.crew:
                self.crew.command(given)
            self.world.step(given)
            self.log += events_of(self.world)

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

    def shoot(self, x, y, heading, kind=SHELL, owner=0):
        world = self.world
        return world.shells.fire(world, self.tanks[owner], kind, x * PIXEL, y * PIXEL, heading)

    @property
    def shells(self):
        return [shell for shell in self.world.shells.pool if shell.flying]

    @property
    def kills(self):
        """Victim, killer and bounces."""
        return [tuple(event[3:]) for event in self.log if event[0] == events.KILL]

    def count(self, kind):
        return sum(event[0] == kind for event in self.log)
