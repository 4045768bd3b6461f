"""What moves with no driver: sentries, and crates on their parachutes."""

from __future__ import annotations

from micropython import const

from game.physics import QUARTER, across, down
from game.physics.bodies import Body
from game.physics.tilemap import CELLS, PIT, STEPS, TILE, cell_at, left_of, top_of
from game.rules import events
from game.rules.kinds import HOMING, ITEMS, SHIELD
from game.rules.weapons import equip

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

_SHIFT = const(11)
# A sentry's.
_RADIUS = const(896)
_SPEED = const(96)
_KNOCKED_SPEED = const(384)
_HITS = const(3)
# Long enough for a tank that survived a touch to be knocked clear.
_REPEAT_TICKS = const(40)
_SHOVE = const(560)

AWAY = const(0)
FALLING = const(1)
LANDED = const(2)
_NEVER = const(1 << 29)
_CRATE_RADIUS = const(1024)
_FALL_SPEED = const(160)


class Sentry(Body):
    """It patrols tile by tile, kills on touch and takes three hits. Only walls stop it."""

    def __init__(self, cell: int, direction: int) -> None:
        Body.__init__(self, _RADIUS)
        self.direction = direction
        self.hits_left = _HITS
        self._head_for(cell, _SPEED)
        self.x = self.goal_x
        self.y = self.goal_y

    def step(self, world: World) -> None:
        if self.x == self.goal_x and self.y == self.goal_y:
            if world.tiles[self.cell + STEPS[self.direction]] > PIT:
                if world.tiles[self.cell - STEPS[self.direction]] > PIT:
                    self.dx = self.dy = 0
                    return
                self.direction ^= 2
            self._head_for(self.cell + STEPS[self.direction], _SPEED)
            self.dx = across(self.direction * QUARTER, _SPEED)
            self.dy = down(self.direction * QUARTER, _SPEED)
        speed = self.speed
        dx = self.goal_x - self.x
        dy = self.goal_y - self.y
        if dx:
            self.x += speed if dx > speed else -speed if dx < -speed else dx
        if dy:
            self.y += speed if dy > speed else -speed if dy < -speed else dy
        if self.x >> _SHIFT != self.column or self.y >> _SHIFT != self.row:
            world.index.place(self)

    def struck(self, world: World, shell: Shell) -> bool:
        self.hits_left -= 1
        if not self.hits_left:
            self.blasted(world, 0)
            return True
        world.events.add(events.HIT, self.x, self.y)
        if abs(shell.vx) > abs(shell.vy):
            direction = 1 if shell.vx > 0 else 3
        else:
            direction = 2 if shell.vy > 0 else 0
        behind = cell_at(self.x, self.y) + STEPS[direction]
        if world.tiles[behind] <= PIT:
            self._head_for(behind, _KNOCKED_SPEED)
        return True

    def blasted(self, world: World, owner: int) -> None:
        self.hits_left = 0
        world.index.remove(self)
        world.events.add(events.BLAST, self.x, self.y)

    def touched(self, world: World, tank: Tank) -> None:
        if world.tick >= tank.bitten_until:
            tank.bitten_until = world.tick + _REPEAT_TICKS
            reach = self.radius + tank.radius
            push_x = (tank.x - self.x) * _SHOVE // reach
            tank.hurt(world, -1, 0, push_x, (tank.y - self.y) * _SHOVE // reach)

    def _head_for(self, cell: int, speed: int) -> None:
        self.cell = cell
        self.goal_x = left_of(cell) + TILE // 2
        self.goal_y = top_of(cell) + TILE // 2
        self.speed = speed


class Crate(Body):
    """It parachutes in, waits to be collected, and later comes again elsewhere."""

    def __init__(self, due: int, wait: int) -> None:
        """It first comes at tick `due`, then at least `wait` ticks after each collection."""
        Body.__init__(self, _CRATE_RADIUS)
        self.state = AWAY
        self.item = SHIELD
        self.due = due
        self.wait = wait
        self.spot = -1
        self.ground = 0

    def step(self, world: World) -> None:
        if self.state == FALLING:
            self.y += _FALL_SPEED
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
