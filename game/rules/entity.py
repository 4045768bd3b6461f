"""Anything in the arena that a shell, a tank or a blast can meet, and the simplest: a target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import Body
from game.physics.tilemap import cell_at, left_of, top_of
from game.physics.units import HALF_TILE, PIXEL
from game.rules import events, ground

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World


_TARGET_RADIUS = 7 * PIXEL // 2


class Entity(Body):
    # A shot that has bounced less often than this glances off.
    banks_needed = 0

    def struck(self, world: World, shell: Shell) -> bool:
        """Handles a shell that overlaps the entity. Returns whether that spends the shell."""
        return False

    def touched(self, world: World, tank: Tank) -> None:
        """Handles a tank that overlaps the entity."""

    def blasted(self, world: World, by: Tank) -> None:
        """Handles the blast of a mine that the tank `by` laid."""


class Target(Entity):
    """Any shot of a player's breaks a target, and flies on."""

    def __init__(self, cell: int) -> None:
        super().__init__(_TARGET_RADIUS)
        self.x = left_of(cell) + HALF_TILE
        self.y = top_of(cell) + HALF_TILE

    def struck(self, world: World, shell: Shell) -> bool:
        self._break(world, shell.owner, shell.bounces)
        return False

    def blasted(self, world: World, by: Tank) -> None:
        self._break(world, by, 0)

    def _break(self, world: World, by: Tank, bounces: int) -> None:
        if by.team == world.tanks[0].team:
            world.index.remove(self)
            world.targets_left -= 1
            world.ground.put(cell_at(self.x, self.y), ground.RUBBLE)
            world.events.add(events.TARGET, self.x, self.y, None, bounces)
