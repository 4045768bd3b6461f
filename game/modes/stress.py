"""The busiest that play can get, for ever."""

from micropython import const

from game.modes import BADGE, HUMAN, Match, facing_inwards
from game.physics.tilemap import TILE
from game.rules.kinds import SHELL
from game.rules.maze import make_maze
from game.rules.props import LANDED, Crate
from game.rules.tank import Tank
from game.rules.world import World

_SHELLS = const(20)


class Stress(Match):
    """Four tanks that cannot die, twenty shells, two sentries, and always a crate falling."""

    def prepare(self) -> list[str]:
        level = make_maze(self.dice, 4, 2)
        tanks = []
        for number, (kind, x, y) in enumerate(level.starts):
            tanks.append(Tank(number, kind, number, x, y, facing_inwards(x, y)))
            tanks[-1].immortal = True
            self.tally += [BADGE + number, 0]
        self.world = World(level, tanks, self.dice, [Crate(0, 1), Crate(0, 1)])
        self.theme = "yard"
        # The screen writes the figures into this.
        self.caption = " -.- ms, worst  -"
        self.oldest = 0
        return [HUMAN, "hard", "hard", "hard"]

    def judge(self) -> None:
        world = self.world
        if world.shells.count < _SHELLS:
            # From the middle of a room, one a tick.
            room = world.dice.below(35)
            x = (room % 7 * 3 + 1) * TILE
            y = (room // 7 * 3 + 1) * TILE
            world.shells.fire(world, world.tanks[room & 3], SHELL, x, y, world.dice.below(128))
        for sentry in world.sentries:
            if sentry.hits_left < 2:
                sentry.hits_left = 3
        crates = world.crates
        if crates[0].state != LANDED:
            self.oldest = 1
        elif crates[1].state != LANDED:
            self.oldest = 0
        else:
            crates[self.oldest].leave(world)
