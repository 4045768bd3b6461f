"""One shot in flight."""

from __future__ import annotations

from micropython import const

from game.physics.circle import overlaps
from game.physics.flight import Flight, clear_steps, step
from game.physics.tilemap import COLUMNS, ROWS
from game.rules import events
from game.rules.kinds import HOMING, RAY, SHOTS, STEERED
from game.rules.missiles import guide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

RADIUS = const(384)
_SHIFT = const(11)


class Shell(Flight):
    """Twelve attributes in all. A thirteenth would cost the pool another kilobyte."""

    def __init__(self, owner: Tank) -> None:
        super().__init__()
        self.owner = owner
        # `counted` is for one of its owner's few, which is handed back when spent.
        self.flying = self.counted = False
        self.serial = self.kind = self.bounces = self.expires = 0
        # Until this tick it only flies straight on, which takes two additions.
        self.due = 0


def bounce_limit(shell: Shell) -> int:
    return shell.owner.kind.bounces if shell.counted else SHOTS[shell.kind].bounces


def attend(world: World, shell: Shell) -> bool:
    """The tick of a shell that meets a wall, runs out, or is not a plain one. False ends it."""
    tick = world.tick
    kind = shell.kind
    shells = world.shells
    if tick >= shell.expires:
        shells.spend(world, shell, events.FIZZLE)
        return False
    guided = kind == HOMING or kind == STEERED
    if guided:
        guide(world, shell)
    pace = steps = SHOTS[kind].pace
    while steps:
        steps -= 1
        if kind == RAY:
            shell.x += shell.vx
            shell.y += shell.vy
            if not (0 <= shell.x >> _SHIFT < COLUMNS and 0 <= shell.y >> _SHIFT < ROWS):
                shells.spend(world, shell)
                return False
        elif step(shell, world.tiles):
            shell.bounces += 1
            if shell.bounces > bounce_limit(shell):
                shells.spend(world, shell, events.FIZZLE)
                return False
            world.events.add(events.BOUNCE, shell.x, shell.y)
        near = world.index.columns[shell.x >> _SHIFT] & world.index.rows[shell.y >> _SHIFT]
        if near and strike(world, shell, near):
            return False
    due = tick + 1
    if pace == 1 and not guided:
        due += clear_steps(world.tiles, shell.x, shell.y, shell.vx, shell.vy)
    shell.due = due = due if due < shell.expires else shell.expires
    shells.busy[due & 63] += 2 if guided or pace > 1 else 1
    return True


def strike(world: World, shell: Shell, near: int) -> bool:
    """Lets a shell hit those it overlaps of the things with these bits. True if that spends it."""
    while near:
        bit = near & -near
        near ^= bit
        thing = world.things[bit]
        touching = overlaps(thing.x - shell.x, thing.y - shell.y, thing.radius + RADIUS)
        if touching and thing.struck(world, shell):
            world.shells.spend(world, shell)
            return True
    return False
