"""Sudden death: fire spirals in from the edge, behind a band of warning tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import DIRECTIONS, EAST
from game.physics.tilemap import STEPS, STRIDE, cell_at
from game.physics.units import COLUMNS, ROWS
from game.rules import events, ground

if TYPE_CHECKING:
    from game.rules.world import World

_TICKS_PER_TILE = 6
# This is no multiple of _TICKS_PER_TILE, so that warning and flames never move in one tick.
_WARNING_TICKS = 153


class _Spiral:
    """Walks every tile once, clockwise from the top left to the middle."""

    def __init__(self, feature: int) -> None:
        self._feature = feature
        self._cell = -1
        self._direction = EAST
        self._tiles_to_corner = COLUMNS
        self._next_side = ROWS - 1
        self._side_after = COLUMNS - 1

    def spread(self, world: World) -> None:
        if not self._tiles_to_corner:
            if not self._next_side:
                return
            self._direction = (self._direction + 1) % DIRECTIONS
            self._tiles_to_corner = self._next_side
            self._next_side = self._side_after
            self._side_after = self._tiles_to_corner - 1
        self._tiles_to_corner -= 1
        self._cell += STEPS[self._direction]
        if not world.tiles[self._cell]:
            world.ground.put(self._cell, self._feature)


class Fire:
    def __init__(self, world: World, starts_at: int) -> None:
        self.starts_at = starts_at
        self._features = world.ground.features
        self._warning = _Spiral(ground.WARNING)
        self._flames = _Spiral(ground.FIRE)

    def threatens(self, corner: int) -> bool:
        """Returns whether a tank on this corner would stand on a tile that burns or soon will."""
        features = self._features
        return features[corner] >= ground.WARNING or features[corner - STRIDE - 1] >= ground.WARNING

    def step(self, world: World) -> None:
        age = world.tick - self.starts_at
        if not age:
            world.events.add(events.ALARM, 0, 0)
        if age % _TICKS_PER_TILE == 0:
            self._warning.spread(world)
        elif age >= _WARNING_TICKS and (age - _WARNING_TICKS) % _TICKS_PER_TILE == 0:
            self._flames.spread(world)
        for tank in world.tanks:
            if tank.alive and self._features[cell_at(tank.x, tank.y)] == ground.FIRE:
                tank.burn(world)
