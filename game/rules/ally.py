"""A tank in a shared match, which its own side's shots send spinning instead of destroying."""

# To load this small constructor for each round would take longer than its heap is worth.
# compiler: set-up none

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import overlaps
from game.physics.headings import WHOLE_TURN
from game.physics.units import PIXEL
from game.rules import events
from game.rules.shell import is_counted
from game.rules.tank import Tank

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank_specs import TankSpec
    from game.rules.world import World

REPAIRED = 480
SPIN_TICKS = 36
_STEPS_PER_TICK = 6
# A tank cannot be spun again for this long after it stops, so that nobody can be kept spinning.
_STEADY_TICKS = 45
_POINT_BLANK_TICKS = 30
_SHARED_SPOT = 9 * PIXEL


class Ally(Tank):
    def __init__(
        self, number: int, spec: TankSpec, team: int, x: int, y: int, heading: int
    ) -> None:
        super().__init__(number, spec, team, x, y, heading)
        # If this is False, the tank's own shells only spin it too.
        self.own_shells_kill = True
        # This tank spun it last.
        self.spun_by: Tank | None = None
        # In a mission, a wreck's repair has come this far, up to REPAIRED.
        self.repair = 0

    def struck(self, world: World, shell: Shell) -> bool:
        owner = shell.owner
        if not (self._is_spared(world, shell) if owner is self else owner.team == self.team):
            return super().struck(world, shell)
        # Two tanks may have to share one spot, and then each must be able to fire past the other.
        if not shell.bounces and overlaps(owner.x - self.x, owner.y - self.y, _SHARED_SPOT):
            return False
        self.push(shell.vx, shell.vy)
        self._start_spinning(world, owner)
        return True

    def blasted(self, world: World, by: Tank) -> None:
        if by is not self and by.team == self.team:
            self._start_spinning(world, by)
        else:
            super().blasted(world, by)

    def spin(self, world: World) -> None:
        """The mode calls this once a tick."""
        if world.tick < self.stunned_until:
            self.heading = (self.heading + _STEPS_PER_TICK) & WHOLE_TURN

    def _is_spared(self, world: World, own: Shell) -> bool:
        """A crate's weapon can still score an own goal, unless it came straight back."""
        if self.own_shells_kill or own.shot.spares_owner or not own.bounces:
            return False
        return is_counted(own) or world.tick < own.expires - own.shot.ticks + _POINT_BLANK_TICKS

    def _start_spinning(self, world: World, by: Tank) -> None:
        if self.stunned_until and world.tick < self.stunned_until + _STEADY_TICKS:
            world.events.add(events.DEFLECT, self.x, self.y)
        else:
            self.stunned_until = world.tick + SPIN_TICKS
            self.spun_by = by
            world.events.add(events.STUN, self.x, self.y, self)
