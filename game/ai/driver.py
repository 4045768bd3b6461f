"""One computer driver. Its lookout, gunner and navigator plan; this turns plans into commands."""

from __future__ import annotations

from micropython import const

from game.ai.gunner import gunner
from game.ai.hazards import Hazards
from game.ai.lookout import lookout
from game.ai.navigator import navigator
from game.ai.steering import follow_route, guide_shot
from game.physics.headings import turn_between
from game.physics.route import Route
from game.rules.commands import BACK, FIRE, FORWARD, MINE, turn_to
from game.rules.kinds import BULLET, SHELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.skills import Skill
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.thing import Thing
    from game.rules.world import World

_STALL_TICKS = const(48)
_STALL_DISTANCE = const(5 * 256)
_MOVE_ON_TICKS = const(30)
_BURST_TICKS = const(28)
_OPENING_TICKS = const(40)


class Driver:
    def __init__(self, world: World, tank: Tank, skill: Skill) -> None:
        self.world = world
        self.tank = tank
        self.skill = skill
        self.dice = world.dice
        self.route = Route()
        self.hazards = Hazards(tank)
        self.prey: Thing | None = None
        self.incoming: Shell | None = None
        self.course = tank.heading
        self.gear = self.wait_until = self.sweep = 0
        self.dodge_heading = self.dodge_gear = self.dodge_until = 0
        # The heading it has stopped to turn to, or -1.
        self.aim = -1
        self.firing = self.lost = self.lays_mine = False
        self._rested_at = _OPENING_TICKS + self.dice.below(skill.patience)
        self._burst_until = self._stalls = self._moved_at = 0
        self._anchor_x = tank.x
        self._anchor_y = tank.y
        watch = lookout(self)
        self._rota = (navigator(self), watch, gunner(self), watch)
        self._turn = 0
        for task in self._rota:
            # Their first turns allocate, so they are taken before play.
            next(task)

    def think(self) -> None:
        """One slice of thought, for the next task that has work."""
        turn = self._turn
        last = turn + 4
        while turn < last:
            turn += 1
            if next(self._rota[turn & 3]):
                break
        self._turn = turn & 3

    def command(self) -> int:
        tank = self.tank
        tick = self.world.tick
        if tank.guiding or tank.charged_at:
            guidance = guide_shot(self)
            if guidance >= 0:
                return guidance
        if tick & 3 == tank.number & 3 and tank.kind.speed:
            follow_route(self)
            self._watch_for_stall(tick)
        if tick < self.dodge_until:
            return turn_to(tank.heading, self.dodge_heading) or self.dodge_gear
        if tick < self._burst_until and tank.weapon == BULLET:
            return FIRE
        if self.aim >= 0:
            return turn_to(tank.heading, self.aim) or self._trigger(tick)
        if tick < self.wait_until or not self.gear:
            return 0
        if tank.heading == self.course:
            if self.lays_mine and (tank.dx or tank.dy):
                self.lays_mine = False
                return MINE | self.gear
            return self.gear
        lined_up = -14 < turn_between(tank.heading, self.course) < 14
        return turn_to(tank.heading, self.course) | (self.gear if lined_up else 0)

    def loaded(self) -> bool:
        """Whether it is free to look for a shot. One that parries keeps a shell for that."""
        tank = self.tank
        tick = self.world.tick
        if self.firing or tank.guiding or tick < self._rested_at or tick < tank.ready_at:
            return False
        spare = self.skill.parries and tank.kind.shells > 3
        return tick >= self.dodge_until and (tank.weapon != SHELL or tank.shells > spare)

    def take_aim(self, heading: int) -> None:
        if self.loaded():
            self.aim = heading

    def snap_shot(self, heading: int) -> None:
        """Turns to a heading and fires with no more thought."""
        self.aim = heading & 127
        self.firing = True
        self.dodge_until = 0

    def swerve(self, heading: int, gear: int, ticks: int) -> None:
        turning = abs(turn_between(self.tank.heading, heading)) * 2 // 3
        self.dodge_heading = heading
        self.dodge_gear = gear
        self.dodge_until = self.world.tick + turning + ticks
        self.aim = -1
        self.firing = False

    def _trigger(self, tick: int) -> int:
        if not self.firing or self.tank.held & FIRE:
            return 0
        self.aim = -1
        self.firing = False
        self._rested_at = tick + self.skill.patience
        self._burst_until = tick + _BURST_TICKS if self.tank.weapon == BULLET else 0
        return FIRE

    def _watch_for_stall(self, tick: int) -> None:
        """Standing still too long first ends the shooting, then sends it off at random."""
        tank = self.tank
        if abs(tank.x - self._anchor_x) + abs(tank.y - self._anchor_y) > _STALL_DISTANCE:
            self._anchor_x = tank.x
            self._anchor_y = tank.y
            self._moved_at = tick
            self._stalls = 0
        elif tick - self._moved_at > _STALL_TICKS + self._stalls * _MOVE_ON_TICKS:
            self._rested_at = max(self._rested_at, tick + _MOVE_ON_TICKS)
            if not self.firing:
                self.aim = -1
            if self._stalls:
                self.lost = True
                heading = (tank.heading + self.dice.spread(12)) & 127
                self.swerve(heading, BACK if self._stalls & 1 else FORWARD, 16)
            self._stalls += 1
