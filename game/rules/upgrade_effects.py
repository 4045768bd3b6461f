"""What a tank's upgrades do. They change how its shots start and end, never how they fly."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from game.physics.circles import overlaps
from game.physics.headings import HALF_TURN, WHOLE_TURN, across, down, heading_of
from game.physics.units import PIXEL, SECOND
from game.rules import events, upgrades
from game.rules.commands import FORWARD
from game.rules.shell import is_counted
from game.rules.trail import add_point, copy_trail, start_trail
from game.rules.weapons import Shot

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

# An echo is the extra shot that comes of a fork, a side gun, shrapnel or a turned shell.
ECHO = Shot("echo", speed=380, ticks=3 * SECOND, spares_owner=True)
# This many echoes can queue to leave, one a tick, and as many can fly. The oldest gives way,
# so that echoes never crowd the enemies' shots out of the air.
_MAX_ECHOES = 8
# A queued echo has the fields x, y, heading and bounces.
_ECHO_FIELDS = 4

_FORK_TURN = 12
_TRIDENT_TURN = 7
_TAIL_TURN = 5
_TURNCOAT_TURN = 7
# A turned shot gains these bounces, and so scores more. Without them Turncoat is not worth a pick.
_TURNCOAT_BOUNCES = 2
_SPLINTERS = 4
_SPLINTER_TURN = 32
# The gain is in sixteenths: see `flight.step`.
_GAIN_PER_LEVEL = 6
_PIERCES_PER_LEVEL = 2
_DASH_SPEED = 620
_DASH_TICKS = 14
_DASH_REST_TICKS = 45
_SHOCK_RANGE = 18 * PIXEL
_SHOCK_RANGE_PER_LEVEL = 8 * PIXEL
_STUN_TICKS = 110
_OWN_STUN_TICKS = SECOND // 2


class UpgradeEffects:
    """`levels` says how often each upgrade was taken."""

    def __init__(self, tank: Tank, levels: bytearray, own_hits_stun: bool = False) -> None:
        # If this is set, the tank's own shots and mines only stun it.
        self.own_hits_stun = own_hits_stun
        self._tank = tank
        self._levels = levels
        self.gain = _GAIN_PER_LEVEL * levels[upgrades.SLINGSHOT]
        self._dash_ends = 0
        self._echoes = array("H", [0] * (_MAX_ECHOES * _ECHO_FIELDS))
        self._echoes_waiting = self._echoes_fired = 0
        # These lists hold the last few echoes that were fired, and their serials.
        self._in_air: list[Shell | None] = [None] * _MAX_ECHOES
        self._serials = [0] * _MAX_ECHOES

    def step(self, world: World) -> None:
        if not self._echoes_waiting:
            return
        turn = self._echoes_fired % _MAX_ECHOES
        self._echoes_fired += 1
        oldest = self._in_air[turn]
        if oldest is not None and oldest.serial == self._serials[turn]:
            world.shells.spend(world, oldest)
        self._echoes_waiting -= 1
        at = self._echoes_waiting * _ECHO_FIELDS
        echo = self._echoes
        shell = self._in_air[turn] = world.shells.release(
            world, self._tank, ECHO, echo[at], echo[at + 1], echo[at + 2], echo[at + 3]
        )
        self._serials[turn] = shell.serial

    def after_shot(self, world: World, shell: Shell) -> None:
        tank = self._tank
        if self._levels[upgrades.TAIL_GUN]:
            self._echo_pair(tank.x, tank.y, tank.heading + HALF_TURN, _TAIL_TURN, 0)
        if self._levels[upgrades.TRIDENT]:
            self._echo_pair(shell.x, shell.y, tank.heading, _TRIDENT_TURN, 0)

    def after_bounce(self, world: World, shell: Shell) -> None:
        levels = self._levels
        if not is_counted(shell):
            return
        if levels[upgrades.FORK] and shell.bounces == 1:
            world.events.add(events.SPLIT, shell.x, shell.y)
            heading = heading_of(shell.vx, shell.vy)
            side = _FORK_TURN if shell.serial % 2 else -_FORK_TURN
            for _ in range(levels[upgrades.FORK]):
                self._echo(shell.x, shell.y, heading + side, shell.bounces)
                side = -side
        if levels[upgrades.SHOCKWAVE]:
            self._shock(world, shell)

    def after_kill(self, world: World, shell: Shell, kills: int) -> bool:
        """Returns whether the shell flies on, now that it has made `kills` kills."""
        if self._levels[upgrades.SHRAPNEL]:
            world.events.add(events.BURST, shell.x, shell.y)
            for splinter in range(_SPLINTERS):
                self._echo(shell.x, shell.y, world.tick + splinter * _SPLINTER_TURN, 0)
        return kills <= _PIERCES_PER_LEVEL * self._levels[upgrades.SKEWER]

    def stun(self, world: World, shell: Shell | None) -> None:
        """The tank's own shot, or else its mine, has hit it."""
        tank = self._tank
        tank.stunned_until = world.tick + _OWN_STUN_TICKS
        start_trail(tank.death.trail, tank.x, tank.y)
        if shell is not None:
            copy_trail(shell.trail, tank.death.trail)
            add_point(tank.death.trail, shell.x, shell.y)
        world.events.add(events.OWN_HIT, tank.x, tank.y, tank)

    def before_clash(self, one: Shell, other: Shell) -> None:
        """The two shells are about to destroy each other, and at least one is the tank's."""
        theirs = other if one.owner is self._tank else one
        if self._levels[upgrades.TURNCOAT] and theirs.owner is not self._tank:
            x, y, bounces = theirs.x, theirs.y, theirs.bounces + _TURNCOAT_BOUNCES
            back = heading_of(-theirs.vx, -theirs.vy)
            self._echo_pair(x, y, back, _TURNCOAT_TURN, bounces)
            self._echo(x, y, back, bounces)

    def can_dash(self, world: World) -> bool:
        rested = not self._dash_ends or world.tick >= self._dash_ends + _DASH_REST_TICKS
        return rested and self._levels[upgrades.DASH] > 0

    def is_dashing(self, world: World) -> bool:
        return world.tick < self._dash_ends

    def dash(self, world: World, command: int) -> bool:
        """Handles a press of the mine button. Returns whether it meant a dash, and so no mine."""
        if not (self._levels[upgrades.DASH] and command & FORWARD):
            return False
        if self.can_dash(world):
            tank = self._tank
            heading = tank.heading
            tank.push(across(heading, _DASH_SPEED), down(heading, _DASH_SPEED), _DASH_TICKS)
            self._dash_ends = world.tick + _DASH_TICKS
            world.events.add(events.DASH, tank.x, tank.y)
        return True

    def _echo_pair(self, x: int, y: int, heading: int, turn: int, bounces: int) -> None:
        self._echo(x, y, heading - turn, bounces)
        self._echo(x, y, heading + turn, bounces)

    def _echo(self, x: int, y: int, heading: int, bounces: int) -> None:
        if self._echoes_waiting < _MAX_ECHOES:
            at = self._echoes_waiting * _ECHO_FIELDS
            self._echoes_waiting += 1
            self._echoes[at] = x
            self._echoes[at + 1] = y
            self._echoes[at + 2] = heading & WHOLE_TURN
            self._echoes[at + 3] = bounces

    def _shock(self, world: World, shell: Shell) -> None:
        reach = _SHOCK_RANGE + _SHOCK_RANGE_PER_LEVEL * self._levels[upgrades.SHOCKWAVE]
        for tank in world.tanks:
            foe = tank.alive and tank.team != self._tank.team
            if foe and overlaps(tank.x - shell.x, tank.y - shell.y, reach):
                tank.stunned_until = world.tick + _STUN_TICKS
                world.events.add(events.STUN, tank.x, tank.y)
