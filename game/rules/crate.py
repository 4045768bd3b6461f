"""A crate that parachutes in, waits to be collected, and later comes again elsewhere."""

from __future__ import annotations

from micropython import const

from game.physics.bodies import Body
from game.physics.tilemap import CELLS, TILE, left_of, top_of
from game.rules import events
from game.rules.kinds import HOMING, ITEMS, SHIELD
from game.rules.weapons import equip

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

AWAY = const(0)
FALLING = const(1)
LANDED = const(2)
_NEVER = const(1 << 29)
_RADIUS = const(1024)
_SPEED = const(160)


class Crate(Body):
    def __init__(self, due: int, wait: int) -> None:
        """It first comes at tick `due`, then at least `wait` ticks after each collection."""
        Body.__init__(self, _RADIUS)
        self.state = AWAY
        self.item = SHIELD
        self.due = due
        self.wait = wait
        self.spot = -1
        self.ground = 0

    def step(self, world: World) -> None:
        if self.state == FALLING:
            self.y += _SPEED
            if self.y >= self.ground:
                self.y = self.ground
                self.state = LANDED
                self.due = _NEVER
                world.index.place(self)
                world.events.add(events.LANDING, self.x, self.y)
        elif self.state == AWAY:
            self.choose(world)

    def touched(self, world: World, tank: Tank) -> None:
        equip(tank, self.item)
        world.events.add(events.PICKUP, self.x, self.y, self.item, tank.number)
        self.leave(world)

    def leave(self, world: World) -> None:
        self.state = AWAY
        self.due = world.tick + self.wait + world.dice.below(self.wait)
        world.index.remove(self)

    def choose(self, world: World) -> None:
        """Tries one of the marked tiles, or in a maze any corner. The next tick may try another."""
        spots = world.spots
        spot = spots[world.dice.below(len(spots))] if spots else world.dice.below(CELLS)
        if not (spots or world.map.roomy[spot]) or (spot == self.spot and len(spots) != 1):
            return
        for other in world.crates:
            # A parachute is the costliest thing to draw, so they come one at a time.
            if other.state == FALLING or (other.state == LANDED and other.spot == spot):
                return
        if world.fire is not None and world.fire.threatens(spot):
            return
        item = ITEMS[world.dice.below(len(ITEMS))]
        if item == HOMING and _homing_in_play(world):
            return
        self.item = item
        self.spot = spot
        center = TILE // 2 if spots else 0
        self.x = left_of(spot) + center
        self.ground = top_of(spot) + center
        self.y = 0
        self.state = FALLING


def _homing_in_play(world: World) -> bool:
    """There is one route for homing missiles, so there is one missile at a time."""
    for crate in world.crates:
        if crate.state and crate.item == HOMING:
            return True
    for tank in world.tanks:
        if tank.alive and tank.weapon == HOMING:
            return True
    for shell in world.shells.pool:
        if shell.flying and shell.kind == HOMING:
            return True
    return False
