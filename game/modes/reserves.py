"""Enemies that land in place of those that have fallen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.match import facing_inwards
from game.physics.circles import overlaps
from game.physics.units import PIXEL, SECOND
from game.rules import events
from game.rules.tank_specs import TANK_RADIUS

if TYPE_CHECKING:
    from game.rules.level import Spawn
    from game.rules.world import World

# A reserve lands this often, and then holds its fire for as long.
_LANDING_TICKS = 2 * SECOND
# An enemy comes back no nearer to a player than this.
_LANDING_RANGE = 48 * PIXEL


def land_reserve(world: World, starts: list[Spawn]) -> bool:
    """Brings one fallen enemy back at its start, if one is due and there is room for it."""
    if world.tick % _LANDING_TICKS:
        return False
    for tank in world.tanks:
        if tank.team and not tank.alive and _is_clear(world, start := starts[tank.number]):
            tank.revive(world, start.x, start.y, facing_inwards(start.x, start.y))
            tank.ready_at = world.tick + _LANDING_TICKS
            world.events.add(events.LANDING, start.x, start.y)
            return True
    return False


def _is_clear(world: World, start: Spawn) -> bool:
    for tank in world.tanks:
        reach = 2 * TANK_RADIUS if tank.team else _LANDING_RANGE
        if tank.alive and overlaps(tank.x - start.x, tank.y - start.y, reach):
            return False
    return True
