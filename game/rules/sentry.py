"""A drone that patrols tile by tile, kills on touch and takes three hits."""

from __future__ import annotations

from micropython import const

from game.physics import QUARTER, across, down
from game.physics.bodies import Body
from game.physics.tilemap import PIT, STEPS, TILE, cell_at, left_of, top_of
from game.rules import events

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

_RADIUS = const(896)
_SPEED = const(96)
_KNOCKED_SPEED = const(384)
_HITS = const(3)
# Long enough for a tank that survived a touch to be knocked clear.
_REPEAT_TICKS = const(40)
_SHOVE = const(560)


class Sentry(Body):
    """It hovers, so only walls stop it."""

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
        self.x += speed if dx > speed else -speed if dx < -speed else dx
        self.y += speed if dy > speed else -speed if dy < -speed else dy
        if self.x // TILE != self.column or self.y // TILE != self.row:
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
