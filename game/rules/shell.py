"""One shot in flight, and what it meets there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import lowest_bit
from game.physics.circles import overlaps
from game.physics.flight import Flight, clear_steps, step
from game.physics.mirrors import BOUNCED, MET_MIRROR, TURNED_MIRROR
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH, cell_at
from game.physics.tiles import MIRROR, STRUCK
from game.physics.units import PIXEL, TILE_SHIFT
from game.rules import events
from game.rules.missiles import guide
from game.rules.trail import add_point, new_trail
from game.rules.weapons import HOMES, PIERCES, SHELL, STEERS

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

SHELL_RADIUS = 3 * PIXEL // 2


class Shell(Flight):
    def __init__(self, owner: Tank) -> None:
        super().__init__()
        self.owner = owner
        self.shot = SHELL
        self.flying = False
        # The serial numbers the round's shots from 1. A spent shell has 0.
        self.serial = 0
        self.expires = 0
        # Until this tick the shell only flies straight on, which takes two additions.
        self.coasts_until = 0
        self.trail = new_trail()


def is_counted(shell: Shell) -> bool:
    """Returns whether the shell is of its owner's ammunition, and so goes back when spent."""
    return shell.shot is shell.owner.spec.shot


def gain_of(tank: Tank) -> int:
    """Returns how much speed each bounce adds to this tank's shots: see `step`."""
    return 0 if tank.upgrades is None else tank.upgrades.gain


def bounce_limit(shell: Shell) -> int:
    """A tank's own shells take the limit from its spec, and all others from their `Shot`."""
    return shell.owner.spec.bounces if is_counted(shell) else shell.shot.bounces


def fly(world: World, shell: Shell) -> bool:
    """Runs a tick for a shell that cannot just coast. Returns whether the shell still flies."""
    tick = world.tick
    shot = shell.shot
    if tick >= shell.expires:
        world.shells.spend(world, shell, events.FIZZLE)
        return False
    guided = shot.behaviour == HOMES or shot.behaviour == STEERS
    if guided:
        guide(world, shell)
    for _ in range(shot.steps_per_tick):
        if shot.behaviour == PIERCES:
            shell.x += shell.vx
            shell.y += shell.vy
            if not (0 <= shell.x < ARENA_WIDTH and 0 <= shell.y < ARENA_HEIGHT):
                world.shells.spend(world, shell)
                return False
        elif report := step(shell, world.tiles, gain_of(shell.owner)):
            if report & TURNED_MIRROR:
                world.note_turns(shell.x, shell.y)
            if report & BOUNCED and not _survives_bounce(world, shell, report):
                return False
        index = world.index
        near = index.columns[shell.x >> TILE_SHIFT] & index.rows[shell.y >> TILE_SHIFT]
        if near and strike(world, shell, near):
            return False
    tick += 1
    if shot.steps_per_tick == 1 and not guided and not _is_in_struck_mirror(world, shell):
        tick += clear_steps(world.tiles, shell.x, shell.y, shell.vx, shell.vy)
    shell.coasts_until = tick if tick < shell.expires else shell.expires
    return True


def _is_in_struck_mirror(world: World, shell: Shell) -> bool:
    """A shell must not coast out of such a tile, since it is `step` that turns the mirror."""
    return world.tiles[cell_at(shell.x, shell.y)] >= MIRROR + STRUCK


def _survives_bounce(world: World, shell: Shell, report: int) -> bool:
    if shell.bounces > bounce_limit(shell):
        world.shells.spend(world, shell, events.FIZZLE)
        return False
    add_point(shell.trail, shell.x, shell.y)
    world.events.add(events.REFLECT if report & MET_MIRROR else events.BOUNCE, shell.x, shell.y)
    if shell.owner.upgrades is not None:
        shell.owner.upgrades.after_bounce(world, shell)
    return True


def strike(world: World, shell: Shell, near: int) -> bool:
    """Hits the entities in the bits of `near` that the shell overlaps. Returns True if spent."""
    while near:
        bit = lowest_bit(near)
        near ^= bit
        entity = world.entities[bit]
        meets = overlaps(entity.x - shell.x, entity.y - shell.y, entity.radius + SHELL_RADIUS)
        if meets and entity.struck(world, shell):
            world.shells.spend(world, shell)
            return True
    return False
