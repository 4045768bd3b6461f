"""Computer drivers. A lookout, gunner and navigator plan; `Driver` turns plans into commands."""

from __future__ import annotations

from micropython import const

from game.physics import heading_of, turn_between
from game.physics.bodies import overlaps
from game.physics.tilemap import CELLS, STEPS, Route, corner_near, left_of, roomy_near, top_of
from game.rules.kinds import FRAG, STEERED
from game.rules.shell import along_route
from game.rules.tank import BACK, FIRE, FORWARD, turn_to

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.ai.crew import Skill
    from game.physics.bodies import Body
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

# `moved_at` is a tick since which it has surely covered this much ground.
_REACH = const(7 * 256)
# The most hazards that it keeps in mind.
_MOST = const(4)
_LINED_UP = const(14)
# It bursts a frag this near to its prey, or with so many ticks left.
_NEAR = const(18 * 256)
_BURST_TICKS = const(190)


class Driver:
    def __init__(self, world: World, tank: Tank, skill: Skill, other: Driver | None) -> None:
        """One job ends before the next begins, so all drivers share their room to work in."""
        self.world = world
        self.tank = tank
        self.skill = skill
        self.route: Route = Route(other.route if other else None)
        self.hazards: list[list[int]] = (
            other.hazards if other else list(map(list, [bytes(7)] * _MOST))
        )
        self.prey: Body | None = None
        # It turns to its course and drives in its gear. Until `busy_until` these are an order.
        self.course = tank.heading
        self.gear = self.busy_until = self.seen = self.look_at = self.rethink_at = 0
        # Whether the order is to aim, and whether there is a route to follow.
        self.aiming = self.waiting = self.routed = False
        # The direction in which it roams without one.
        self.way = tank.heading + 16 >> 5 & 3
        self.trigger = self.press_until = self.moved_at = self.since = 0
        self.rested_at = skill.opening + world.dice.below(skill.patience)
        # Where its tank was at the tick `since`.
        self.x = tank.x
        self.y = tank.y

    def order(self, heading: int, gear: int, ticks: int) -> None:
        """Turns on the spot, then drives or stands for so many ticks."""
        self.busy_until = self.world.tick + turning_ticks(self.tank, heading) + ticks
        self.course = heading & 127
        self.gear = gear
        self.aiming = self.waiting = False
        if gear:
            self.way = (heading + 16 >> 5) + (gear & BACK) & 3

    def press(self, trigger: int, ticks: int = 1) -> None:
        self.trigger = trigger
        self.press_until = self.world.tick + ticks

    def command(self) -> int:
        tank = self.tank
        tick = self.world.tick
        heading = tank.heading
        if tick & 3 == tank.number & 3:
            self.steer(tick)
        command = self.trigger if tick < self.press_until else 0
        if tank.guiding is not None and tank.guiding.kind == STEERED:
            heading = heading_of(tank.guiding.vx, tank.guiding.vy)
        if heading == self.course:
            return command | self.gear
        if tick >= self.busy_until and -_LINED_UP < turn_between(heading, self.course) < _LINED_UP:
            command |= self.gear
        return command | turn_to(heading, self.course)

    def steer(self, tick: int) -> None:
        tank = self.tank
        if not (tank.kind.speed and overlaps(tank.x - self.x, tank.y - self.y, _REACH)):
            self.x = tank.x
            self.y = tank.y
            self.moved_at = self.since
            self.since = tick
        if tank.guiding is not None and self.guide(tank.guiding, tick):
            return
        if tick < self.busy_until:
            return
        self.aiming = self.waiting = False
        prey = self.prey
        if tank.charged_at and prey is not None:
            self.gear = 0
            error = self.world.dice.spread(self.skill.wobble)
            self.course = heading_of(prey.x - tank.x, prey.y - tank.y) + error & 127
        elif tank.kind.speed:
            here = roomy_near(self.world.map.roomy, corner_near(tank.x, tank.y))
            ahead = self.route.after(here) if self.routed else here
            if ahead != here and self._open(here, ahead):
                self.way = STEPS.index(ahead - here)
                # The corner after next rounds off the turns.
                ahead = self.route.after(ahead)
            else:
                ahead = self._roam(here)
            self.gear = FORWARD if ahead != here else 0
            self.course = heading_of(left_of(ahead) - tank.x, top_of(ahead) - tank.y)

    def _open(self, here: int, ahead: int) -> bool:
        fire = self.world.fire
        if fire is not None and fire.threatens(ahead) and not fire.threatens(here):
            return False
        return self.world.map.roomy[ahead] > 0

    def _roam(self, here: int) -> int:
        """The next corner: mostly straight on, else to a side, and back only from a dead end."""
        luck = self.world.dice.below(32)
        side = 1 if luck & 1 else 3
        for turn in (0, 1, 3, 2) if luck > 3 else (1, 0, 3, 2):
            way = self.way + turn * side & 3
            if self._open(here, (here + STEPS[way]) % CELLS):
                self.way = way
                return here + STEPS[way]
        return here

    def guide(self, shell: Shell, tick: int) -> bool:
        """Bursts a frag or steers a missile, and says whether that takes the controls."""
        prey = self.prey
        if shell.kind == FRAG:
            close = prey is not None and overlaps(prey.x - shell.x, prey.y - shell.y, _NEAR)
            if close or shell.expires - tick < _BURST_TICKS:
                self.press(FIRE)
            return False
        # The tank stands still while it steers, so it lets go when ordered to move.
        if prey is None or self.gear:
            self.press(FIRE)
        else:
            self.course = along_route(self.world, self.route, shell, prey)
        return True


def turning_ticks(tank: Tank, heading: int) -> int:
    return abs(turn_between(tank.heading, heading)) * 2 // 3
