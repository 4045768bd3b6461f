"""A level with nothing to destroy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.mission import Mission
from game.physics.circles import overlaps
from game.physics.units import PIXEL, SECOND

if TYPE_CHECKING:
    from game.rules.level import Level

_RESPAWN_TICKS = SECOND
# A sentry on a very short patrol never leaves the start, so the wait for it is limited.
_MAX_RESPAWN_TICKS = 4 * SECOND
_SENTRY_RANGE = 14 * PIXEL
# The player then has this long to get away from the sentry.
_GRACE_TICKS = 2 * SECOND


class Practice(Mission):
    """It never ends, and the player returns after each death."""

    screen_name = "practice"

    def __init__(self, seed: int, level: Level) -> None:
        super().__init__(seed, level)
        self._ticks_dead = self._start_heading = 0

    def begin_round(self) -> None:
        super().begin_round()
        self._start_heading = self.world.tanks[0].heading

    def judge(self) -> None:
        if self.pair:
            self.pair.step()
        if not self.humans_are_out():
            return
        self._ticks_dead += 1
        waited = self._ticks_dead >= _MAX_RESPAWN_TICKS
        if waited or (self._ticks_dead >= _RESPAWN_TICKS and not self._sentry_is_near()):
            self._respawn()

    def settle(self) -> None:
        if self.humans_are_out() and not self._sentry_is_near():
            self._respawn()

    def _sentry_is_near(self) -> bool:
        start = self.level.starts[0]
        for sentry in self.world.sentries:
            if sentry.in_play and overlaps(sentry.x - start.x, sentry.y - start.y, _SENTRY_RANGE):
                return True
        return False

    def _respawn(self) -> None:
        """Respawns the player, and clears the shells and mines that might kill them at once."""
        world = self.world
        for shell in world.shells.pool:
            if shell.flying:
                world.shells.spend(world, shell)
        world.bursts[0].fragments = 0
        for mine in world.mines:
            if mine.in_play:
                mine.defuse(world)
        start = self.level.starts[0]
        player = world.tanks[0]
        player.revive(world, start.x, start.y, self._start_heading)
        player.contact_safe_until = world.tick + _GRACE_TICKS
        self._ticks_dead = 0
