"""A crate, which parachutes in, waits to be collected, and later comes again elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tilemap import CELLS, left_of, top_of
from game.physics.units import HALF_TILE, NEVER, PIXEL
from game.rules import events
from game.rules.entity import Entity
from game.rules.triggers import equip, next_shot
from game.rules.weapons import HOMES, ITEMS, SHIELD

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.weapons import Item
    from game.rules.world import World

AWAY = 0
FALLING = 1
LANDED = 2

_CRATE_RADIUS = 4 * PIXEL
# The speed is in 256ths of a pixel a tick.
_FALL_SPEED = 160
_NO_SPOT = -1


class Crate(Entity):
    def __init__(self, due_at: int, min_wait: int) -> None:
        """The crate comes at the tick `due_at`, and `min_wait` or more after each collection."""
        super().__init__(_CRATE_RADIUS)
        self.state = AWAY
        self.item = SHIELD
        self.due_at = due_at
        # Only the player can collect a reserved crate.
        self.reserved = False
        self._min_wait = min_wait
        self._spot = _NO_SPOT
        self._landing_y = 0

    def step(self, world: World) -> None:
        if self.state == FALLING:
            self.y += _FALL_SPEED
            if self.y >= self._landing_y:
                self.y = self._landing_y
                self.state = LANDED
                self.due_at = NEVER
                world.index.place(self)
                world.events.add(events.LANDING, self.x, self.y)
        elif self.state == AWAY:
            self._try_to_drop(world)

    def touched(self, world: World, tank: Tank) -> None:
        if tank is world.boss or (self.reserved and tank.number):
            return
        equip(tank, self.item)
        world.events.add(events.PICKUP, self.x, self.y, tank)
        self.leave(world)

    def leave(self, world: World) -> None:
        self.state = AWAY
        self.due_at = world.tick + self._min_wait + world.rng.below(self._min_wait)
        world.index.remove(self)

    def _try_to_drop(self, world: World) -> None:
        """Tries one of the marked tiles, or in a maze any corner. The next tick may try another."""
        spots = world.crate_spots
        spot = spots[world.rng.below(len(spots))] if spots else world.rng.below(CELLS)
        if not (spots or world.map.drivable[spot]) or (spot == self._spot and len(spots) != 1):
            return
        for other in world.crates:
            # Crates fall one at a time, so that the players notice each.
            if other.state == FALLING or (other.state == LANDED and other._spot == spot):
                return
        if world.fire is not None and world.fire.threatens(spot):
            return
        item = ITEMS[world.rng.below(len(ITEMS))]
        if _homes(item) and _homing_in_play(world):
            return
        self.item = item
        self._spot = spot
        offset = HALF_TILE if spots else 0
        self.x = left_of(spot) + offset
        self._landing_y = top_of(spot) + offset
        self.y = 0
        self.state = FALLING


def _homes(item: Item) -> bool:
    return item.shot is not None and item.shot.behaviour == HOMES


def _homing_in_play(world: World) -> bool:
    """There is one route for homing missiles, so there is one missile at a time."""
    for crate in world.crates:
        if crate.state != AWAY and _homes(crate.item):
            return True
    for tank in world.tanks:
        if tank.alive and next_shot(tank).behaviour == HOMES:
            return True
    for shell in world.shells.pool:
        if shell.flying and shell.shot.behaviour == HOMES:
            return True
    return False
