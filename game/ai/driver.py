"""One computer driver's plan, and the command that follows from it in each tick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import overlaps
from game.physics.headings import (
    DIRECTIONS,
    WHOLE_TURN,
    direction_of,
    heading_of,
    reverse,
    turn_between,
)
from game.physics.tilemap import CELLS, STEPS, drivable_near, left_of, top_of
from game.physics.units import PIXEL
from game.rules.commands import BACK, FIRE, FORWARD, turn_to
from game.rules.missiles import along_field
from game.rules.weapons import BURSTS, STEERS

if TYPE_CHECKING:
    from game.ai.skills import Skill
    from game.physics.flow_field import FlowField
    from game.rules.entity import Entity
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

_TICKS_PER_STEER = 4
# Covering this much ground counts as having moved.
_PROGRESS = 7 * PIXEL
# A tank that is this many headings from its course sets off while it finishes the turn.
_LINED_UP = 14
# A driver bursts a frag this near to its prey, or when the frag has this many ticks left.
_BURST_RANGE = 18 * PIXEL
_BURST_TICKS_LEFT = 190
# A roaming driver tries these quarter turns in order. A few of its rolls put a side first.
_STRAIGHT_ON_FIRST = (0, 1, 3, 2)
_SIDE_FIRST = (1, 0, 3, 2)
_ROAM_ROLLS = 32
_SIDE_ROLLS = 4


class Driver:
    def __init__(self, world: World, tank: Tank, skill: Skill, flow_field: FlowField) -> None:
        self.world = world
        self.tank = tank
        self.skill = self.usual_skill = skill
        self.prey: Entity | None = None
        # These say where and when the prey was last seen to move.
        self.prey_x = self.prey_y = self.prey_moved_at = 0
        self.flow_field = flow_field
        self.knows_way = False
        # The tank turns to `course` and holds `throttle`. Until `busy_until` they are an order.
        self.course = tank.heading
        self.throttle = self.busy_until = 0
        # An order may be to aim, or to wait until a danger has passed.
        self.aiming = self.waiting = False
        # The tank roams in this direction when it has no route.
        self.direction = direction_of(tank.heading)
        # At these ticks the driver next looks round, chooses a goal, and may shoot.
        self.look_at = self.rethink_at = 0
        self.rested_at = skill.start_delay + world.rng.below(skill.shot_interval)
        # The tank has surely covered some ground since this tick.
        self.moved_at = world.tick
        self._checkpoint_x = tank.x
        self._checkpoint_y = tank.y
        # The tank reached its latest checkpoint at this tick.
        self.checkpoint_at = world.tick
        self._trigger = self._press_until = 0

    def order(self, heading: int, throttle: int, ticks: int) -> None:
        """Turns on the spot, then drives or stands for `ticks`."""
        self.busy_until = self.world.tick + turning_ticks(self.tank, heading) + ticks
        self.course = heading & WHOLE_TURN
        self.throttle = throttle
        self.aiming = self.waiting = False
        if throttle:
            direction = direction_of(heading)
            self.direction = reverse(direction) if throttle & BACK else direction

    def press(self, trigger: int, ticks: int = 1) -> None:
        self._trigger = trigger
        self._press_until = self.world.tick + ticks

    def command(self) -> int:
        tank = self.tank
        tick = self.world.tick
        heading = tank.heading
        if (tick - tank.number) % _TICKS_PER_STEER == 0:
            self.steer(tick)
        command = self._trigger if tick < self._press_until else 0
        if tank.guiding is not None and tank.guiding.shot.behaviour == STEERS:
            heading = heading_of(tank.guiding.vx, tank.guiding.vy)
        course = self.course
        if heading == course:
            return command | self.throttle
        if tick >= self.busy_until and -_LINED_UP < turn_between(heading, course) < _LINED_UP:
            command |= self.throttle
        return command | turn_to(heading, course)

    def steer(self, tick: int) -> None:
        """Sets the course and the throttle, unless the driver is under orders."""
        tank = self.tank
        dx = tank.x - self._checkpoint_x
        dy = tank.y - self._checkpoint_y
        if not (tank.spec.speed and overlaps(dx, dy, _PROGRESS)):
            self._checkpoint_x = tank.x
            self._checkpoint_y = tank.y
            # The ground may have been covered at any time since the previous checkpoint.
            self.moved_at = self.checkpoint_at
            self.checkpoint_at = tick
        if tank.guiding is not None and self._guide(tank.guiding, tick):
            return
        if tick < self.busy_until:
            return
        self.aiming = self.waiting = False
        prey = self.prey
        if tank.charged_at and prey is not None:
            self.throttle = 0
            error = self.world.rng.spread(self.skill.aim_error)
            self.course = (heading_of(prey.x - tank.x, prey.y - tank.y) + error) & WHOLE_TURN
        elif tank.spec.speed:
            here = drivable_near(self.world.map.drivable, tank.x, tank.y)
            ahead = self.flow_field.after(here) if self.knows_way else here
            if ahead != here and self._is_open(here, ahead):
                self.direction = STEPS.index(ahead - here)
                # The corner after next rounds off the turns.
                ahead = self.flow_field.after(ahead)
            else:
                ahead = self._roam(here)
            self.throttle = FORWARD if ahead != here else 0
            self.course = heading_of(left_of(ahead) - tank.x, top_of(ahead) - tank.y)

    def _is_open(self, here: int, ahead: int) -> bool:
        fire = self.world.fire
        if fire is not None and fire.threatens(ahead) and not fire.threatens(here):
            return False
        return self.world.map.drivable[ahead] > 0

    def _roam(self, here: int) -> int:
        """Returns the next corner, mostly straight on. Only a dead end turns the tank back."""
        roll = self.world.rng.below(_ROAM_ROLLS)
        side = 1 if roll % 2 else -1
        for turn in _SIDE_FIRST if roll < _SIDE_ROLLS else _STRAIGHT_ON_FIRST:
            direction = (self.direction + turn * side) % DIRECTIONS
            if self._is_open(here, (here + STEPS[direction]) % CELLS):
                self.direction = direction
                return here + STEPS[direction]
        return here

    def _guide(self, shell: Shell, tick: int) -> bool:
        """Bursts a frag or steers a missile, and says whether that takes the controls."""
        prey = self.prey
        if shell.shot.behaviour == BURSTS:
            close = prey is not None and overlaps(prey.x - shell.x, prey.y - shell.y, _BURST_RANGE)
            if close or shell.expires - tick < _BURST_TICKS_LEFT:
                self.press(FIRE)
            return False
        # The tank stands still while it steers, so it lets go when ordered to move.
        if prey is None or self.throttle:
            self.press(FIRE)
        else:
            self.course = along_field(self.world, self.flow_field, shell, prey)
        return True


def turning_ticks(tank: Tank, heading: int) -> int:
    """A driver turns three steps in two ticks."""
    return abs(turn_between(tank.heading, heading)) * 2 // 3
