"""A saw blade on patrol. It kills on touch and takes three hits, and only walls stop it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import has_left_tile
from game.physics.headings import EAST, NORTH, QUARTER_TURN, SOUTH, WEST, across, down, reverse
from game.physics.tilemap import STEPS, cell_at, left_of, top_of
from game.physics.tiles import PIT
from game.physics.units import HALF_TILE, PIXEL
from game.rules import events
from game.rules.entity import Entity
from game.rules.tank import BY_SENTRY

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

SENTRY_RADIUS = 7 * PIXEL // 2
SENTRY_HITS = 3
# The speeds are in 256ths of a pixel a tick.
PATROL_SPEED = 96
_KNOCKED_SPEED = 384
_SHOVE_SPEED = 420
# This is long enough for a tank that survived a touch to be knocked clear.
_CONTACT_COOLDOWN_TICKS = 40


class Sentry(Entity):
    def __init__(self, cell: int, direction: int) -> None:
        super().__init__(SENTRY_RADIUS)
        self.dx = self.dy = 0
        self.direction = direction
        self.hits_left = SENTRY_HITS
        self._head_for(cell, PATROL_SPEED)
        self.x = self._goal_x
        self.y = self._goal_y

    def step(self, world: World) -> None:
        if self.x == self._goal_x and self.y == self._goal_y and not self._patrol(world.tiles):
            return
        speed = self._speed
        dx = self._goal_x - self.x
        dy = self._goal_y - self.y
        if dx:
            self.x += speed if dx > speed else -speed if dx < -speed else dx
        if dy:
            self.y += speed if dy > speed else -speed if dy < -speed else dy
        if has_left_tile(self):
            world.index.place(self)

    def struck(self, world: World, shell: Shell) -> bool:
        self.hits_left -= 1
        if not self.hits_left:
            self.blasted(world, shell.owner)
            return True
        world.events.add(events.HIT, self.x, self.y)
        if abs(shell.vx) > abs(shell.vy):
            direction = EAST if shell.vx > 0 else WEST
        else:
            direction = SOUTH if shell.vy > 0 else NORTH
        behind = cell_at(self.x, self.y) + STEPS[direction]
        if world.tiles[behind] <= PIT:
            self._head_for(behind, _KNOCKED_SPEED)
        return True

    def blasted(self, world: World, by: Tank) -> None:
        self.hits_left = 0
        world.index.remove(self)
        world.events.add(events.BLAST, self.x, self.y)

    def touched(self, world: World, tank: Tank) -> None:
        if tank is not world.boss and touch_damage(world, self, tank):
            tank.hurt(world, None, BY_SENTRY)

    def _patrol(self, tiles: bytearray) -> bool:
        """Sets off for the next tile, and returns False if the sentry is walled in."""
        if tiles[self._goal + STEPS[self.direction]] > PIT:
            if tiles[self._goal - STEPS[self.direction]] > PIT:
                self.dx = self.dy = 0
                return False
            self.direction = reverse(self.direction)
        self._head_for(self._goal + STEPS[self.direction], PATROL_SPEED)
        self.dx = across(self.direction * QUARTER_TURN, PATROL_SPEED)
        self.dy = down(self.direction * QUARTER_TURN, PATROL_SPEED)
        return True

    def _head_for(self, cell: int, speed: int) -> None:
        self._goal = cell
        self._goal_x = left_of(cell) + HALF_TILE
        self._goal_y = top_of(cell) + HALF_TILE
        self._speed = speed


def touch_damage(world: World, attacker: Entity, tank: Tank) -> bool:
    """Shoves a tank away, unless it was shoved just now. Returns whether it was shoved."""
    if world.tick < tank.contact_safe_until:
        return False
    tank.contact_safe_until = world.tick + _CONTACT_COOLDOWN_TICKS
    reach = attacker.radius + tank.radius
    tank.push(
        (tank.x - attacker.x) * _SHOVE_SPEED // reach, (tank.y - attacker.y) * _SHOVE_SPEED // reach
    )
    return True
