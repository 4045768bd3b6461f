"""A level with nothing to destroy: it never ends, and the player comes back after each death."""

from micropython import const

from game.modes import facing_inwards
from game.modes.mission import Mission
from game.physics.bodies import overlaps

# Before the player comes back.
_WAIT_TICKS = const(60)
# A sentry on a very short beat never leaves, so the wait for it has an end.
_MOST_TICKS = const(240)
_SENTRY_RANGE = const(14 * 256)


class Practice(Mission):
    # Ticks since the player died.
    age = 0

    def judge(self) -> None:
        player = self.world.tanks[0]
        if player.alive:
            return
        self.age += 1
        if self.age < _WAIT_TICKS:
            return
        _, x, y = self.level.starts[0]
        if self.age < _MOST_TICKS:
            for sentry in self.world.sentries:
                if sentry.hits_left and overlaps(sentry.x - x, sentry.y - y, _SENTRY_RANGE):
                    return
        self.age = 0
        player.heading = facing_inwards(x, y)
        player.alive = True
        player.wants_shot = False
        player.pushes = 0
        player.x = x
        player.y = y
        self.world.index.place(player)
