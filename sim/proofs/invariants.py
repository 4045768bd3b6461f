"""What must hold of a match at every tick, whatever the level and the buttons."""

from copy import copy

from game.modes.match import Match
from game.physics.driving import drive
from game.physics.headings import HEADINGS, across, down
from game.physics.tilemap import cell_at
from game.physics.tiles import MIRROR, PIT
from game.physics.units import PIXEL, SECOND
from game.rules.tank import Tank
from game.rules.weapons import PIERCES
from game.rules.world import World

_TICKS_PER_TRIAL = SECOND // 2
_TRIAL_TURN = 8
_TRIAL_STEP = 3 * PIXEL // 4


class Fault(Exception):
    """Something that must always hold did not."""


def check_match(match: Match) -> None:
    """Raises Fault if an invariant does not hold."""
    world = match.world
    for shell in world.shells.pool:
        solid = shell.flying and shell.shot.behaviour != PIERCES
        if solid and PIT < world.tiles[cell_at(shell.x, shell.y)] < MIRROR:
            raise Fault(f"a shell is in a wall at {shell.x}, {shell.y}")
    for counter in match.counters:
        if counter.value < 0:
            raise Fault(f"counter {counter.kind} of the HUD is at {counter.value}")
    for tank in world.tanks:
        if tank.shells < 0 or tank.mines < 0:
            raise Fault(f"tank {tank.number} has {tank.shells} shells and {tank.mines} mines")
        # A boss rolls by rules of its own.
        tried = tank.alive and tank is not match.boss and world.tick % _TICKS_PER_TRIAL == 0
        if tried and not _can_move(world, tank):
            raise Fault(f"tank {tank.number} is stuck at {tank.x}, {tank.y}")


def _can_move(world: World, tank: Tank) -> bool:
    others = sum(other.bit for other in world.tanks if other is not tank and other.in_play)
    for heading in range(0, HEADINGS, _TRIAL_TURN):
        trial = copy(tank)
        dx, dy = across(heading, _TRIAL_STEP), down(heading, _TRIAL_STEP)
        drive(world.tiles, trial, dx, dy, world.entities, others)
        if trial.dx or trial.dy:
            return True
    return False
