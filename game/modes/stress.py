"""The busiest that play can get, for ever."""

from game.modes.counters import POINTS, Counter
from game.modes.match import Match, facing_inwards
from game.physics.headings import HEADINGS
from game.rules.crate import LANDED, Crate
from game.rules.maze import ROOMS, make_maze, room_x, room_y
from game.rules.sentry import SENTRY_HITS
from game.rules.tank import Tank
from game.rules.tank_specs import HARD, HUMAN
from game.rules.weapons import SHELL, Shot
from game.rules.world import World

_SHELLS_IN_FLIGHT = 20
_SENTRIES = 2
# A spare shell flies like a tank's own, but does not count against the tank's ammunition.
_SPARE_SHELL = Shot(SHELL.name, SHELL.speed, SHELL.ticks)


class Stress(Match):
    """There are four tanks that cannot die, twenty shells, two sentries and a falling crate."""

    def prepare(self) -> None:
        self.drivers = [HUMAN, HARD, HARD, HARD]
        level = make_maze(self.rng, len(self.drivers), _SENTRIES)
        tanks = [
            Tank(number, start.spec, number, start.x, start.y, facing_inwards(start.x, start.y))
            for number, start in enumerate(level.starts)
        ]
        for tank in tanks:
            tank.immortal = True
        self.counters = [Counter(POINTS + tank.number, 0) for tank in tanks]
        self.world = World(level, tanks, self.rng, [Crate(0, 1), Crate(0, 1)])
        self._first_landed = self.world.crates[0]

    def judge(self) -> None:
        world = self.world
        if world.shells.count < _SHELLS_IN_FLIGHT:
            # One shell a tick is fired from the middle of a room.
            room = world.rng.below(ROOMS)
            owner = world.tanks[room % len(world.tanks)]
            heading = world.rng.below(HEADINGS)
            world.shells.fire(world, owner, _SPARE_SHELL, room_x(room), room_y(room), heading)
        for sentry in world.sentries:
            if sentry.hits_left < SENTRY_HITS - 1:
                sentry.hits_left = SENTRY_HITS
        one = world.crates[0]
        other = world.crates[1]
        if one.state == other.state == LANDED:
            self._first_landed.leave(world)
        else:
            self._first_landed = one if one.state == LANDED else other
