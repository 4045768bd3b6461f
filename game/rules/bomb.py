"""Bombs, which a boss lobs over every wall. The landing place is marked while one is in the air."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import overlaps
from game.physics.units import PIXEL
from game.rules import events

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

BY_BOMB = "bomb"
# A tank is hit if any of it is this near to the landing place.
BOMB_RADIUS = 10 * PIXEL
BOMB_TICKS = 100


class Bomb:
    def __init__(self) -> None:
        self.x = self.y = 0
        self.radius = BOMB_RADIUS
        # These ticks are 0 while the bomb is not in the air.
        self.lobbed_at = self.lands_at = 0

    def lob(self, world: World, prey: Tank) -> None:
        self.x = prey.x
        self.y = prey.y
        self.lobbed_at = world.tick
        self.lands_at = world.tick + BOMB_TICKS
        world.events.add(events.LOB, self.x, self.y)

    def land(self, world: World, boss: Tank) -> None:
        """A bomb hurts only players."""
        self.lobbed_at = self.lands_at = 0
        world.events.add(events.BLAST, self.x, self.y)
        for tank in world.tanks:
            is_near = overlaps(tank.x - self.x, tank.y - self.y, self.radius + tank.radius)
            if is_near and tank.alive and not tank.team:
                tank.hurt(world, boss, BY_BOMB)
