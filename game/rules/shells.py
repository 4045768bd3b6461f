"""The pool of shells: firing them, flying them, and taking them back."""

from __future__ import annotations

from micropython import const

from game.physics.bodies import overlaps
from game.physics.flight import launch
from game.rules import events
from game.rules.kinds import FRAG, FRAGMENT, SHOTS
from game.rules.shell import Shell, attend, strike

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

# As many as the handheld can draw in a frame.
POOL_SIZE = const(22)
_SHIFT = const(11)
# Twice a shell's radius.
_REACH = const(768)
# Spent shells are parked here, so that they sort last.
_PARKED = const(1 << 20)
_NEVER = const(1 << 29)
_FRAGMENTS = const(8)


class Shells:
    def __init__(self, owner: Tank) -> None:
        self.pool = tuple(map(Shell, [owner] * POOL_SIZE))
        for shell in self.pool:
            shell.x = _PARKED
        # Sorted by x, so that each need only be tested against its neighbours.
        self.order = list(self.pool)
        # By tick modulo 64, how many steps will need more than two additions.
        self.busy = bytearray(64)
        self.count = self.serial = 0

    def fire(self, world: World, owner: Tank, kind: int, x: int, y: int, heading: int) -> Shell:
        """Always succeeds: if the pool is full, the shell nearest its end fizzles out."""
        order = self.order
        number = index = place = 0
        minimum = _NEVER
        for shell in order:
            if shell.expires < minimum:
                minimum = shell.expires
                index = number
            number += 1
            if shell.x < x:
                place = number
        # Put in order now, which is far quicker than being sorted in.
        shell = order.pop(index)
        order.insert(place - 1 if place > index else place, shell)
        if shell.flying:
            self.spend(world, shell, events.FIZZLE)
        shot = SHOTS[kind]
        launch(shell, x, y, heading, shot.speed)
        self.count += 1
        shell.serial = self.serial = self.serial + 1
        shell.flying = True
        shell.counted = False
        shell.owner = owner
        shell.kind = kind
        shell.bounces = 0
        shell.expires = world.tick + shot.ticks
        return shell

    def spend(self, world: World, shell: Shell, event: int = -1) -> None:
        """Takes a shell back. However a frag ends, it bursts."""
        owner = shell.owner
        if event >= 0:
            world.events.add(event, shell.x, shell.y)
        if shell.kind == FRAG:
            world.events.add(events.BURST, shell.x, shell.y)
            owner.fragments = _FRAGMENTS
            owner.burst_x = shell.x
            owner.burst_y = shell.y
        shell.flying = False
        shell.x = _PARKED
        shell.due = shell.expires = 0
        self.count -= 1
        if shell.counted:
            owner.shells += 1
        if owner.guiding is shell:
            owner.guiding = None

    def step(self, world: World) -> None:
        """Moves, hits and sorts in one loop, as a call costs as much as a shell's whole move."""
        tick = world.tick
        columns = world.index.columns
        rows = world.index.rows
        order = self.order
        place = fence = -1
        for shell in order:
            place += 1
            if tick < shell.due:
                x = shell.x = shell.x + shell.vx
                y = shell.y = shell.y + shell.vy
                near = columns[x >> _SHIFT] & rows[y >> _SHIFT]
                if near and strike(world, shell, near):
                    continue
            elif shell.flying and attend(world, shell):
                x = shell.x
                y = shell.y
            else:
                continue
            # No shell before this one reaches past the fence.
            at = place if x < fence else 0
            if x + _REACH > fence:
                fence = x + _REACH
            while at:
                at -= 1
                other = order[at]
                dx = x - other.x
                if dx >= _REACH:
                    break
                if dx < 0:
                    order[at] = order[at + 1]
                    order[at + 1] = other
                dy = y - other.y
                if -_REACH < dy < _REACH and overlaps(dx, dy, _REACH) and _can_clash(shell, other):
                    self.spend(world, shell, events.CLASH)
                    self.spend(world, other)
        self.busy[tick - 1 & 63] = 0


def _can_clash(one: Shell, other: Shell) -> bool:
    """Beams pass through shells, and fragments through each other."""
    solid = one.flying and SHOTS[one.kind].pace == SHOTS[other.kind].pace == 1
    return solid and not one.kind == other.kind == FRAGMENT
