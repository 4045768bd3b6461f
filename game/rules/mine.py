"""A mine. A tank, a shell, another blast or its own fuse sets it off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import overlaps
from game.physics.flight import in_sight
from game.physics.tilemap import cell_at, left_of, top_of
from game.physics.tiles import BRICK
from game.physics.units import HALF_TILE, PIXEL, SECOND, TILE, TILE_SHIFT
from game.rules import events, ground
from game.rules.entity import Entity

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

MINE_RADIUS = 5 * PIXEL // 2
BLAST_RADIUS = 13 * PIXEL
_ARMING_TICKS = 75
_FUSE_TICKS = 7 * SECOND
_LIT_TICKS = 90
_TRIP_TICKS = 10
_CHAIN_TICKS = 12
# A blast breaks the bricks in a square of this many tiles, but for its corners.
_CRATER_SIDE = 5
_CRATER_REACH = _CRATER_SIDE // 2
_CRATER_CORNER = 2 * _CRATER_REACH * _CRATER_REACH


class Mine(Entity):
    def __init__(self) -> None:
        super().__init__(MINE_RADIUS)
        # The owner is None while the mine waits in the pool.
        self.owner: Tank | None = None
        self.goes_off_at = self.armed_at = 0
        self._crater_tiles_done = 0

    def lay(self, world: World, owner: Tank, cell: int) -> None:
        self.owner = owner
        self.x = left_of(cell) + HALF_TILE
        self.y = top_of(cell) + HALF_TILE
        self.goes_off_at = world.tick + _FUSE_TICKS
        self.armed_at = world.tick + _ARMING_TICKS
        self._crater_tiles_done = 0
        world.index.place(self)
        world.ground.put(cell, ground.MINE)
        world.events.add(events.LAY, self.x, self.y)

    def step(self, world: World, owner: Tank) -> None:
        if not self.in_play:
            self._crumble(world, owner)
        elif world.tick >= self.goes_off_at:
            if world.tick >= world.next_blast_at:
                self._blast(world, owner)
        elif world.tick == self.goes_off_at - _LIT_TICKS:
            world.ground.put(cell_at(self.x, self.y), ground.LIT_MINE)

    def defuse(self, world: World) -> None:
        """Removes the mine without a blast."""
        self._lift(world, ground.BARE)
        self._crater_tiles_done = _CRATER_SIDE * _CRATER_SIDE

    def struck(self, world: World, shell: Shell) -> bool:
        if shell.owner is self.owner and not shell.bounces and world.tick < self.armed_at:
            return False
        self._trip(world, 1)
        return True

    def touched(self, world: World, tank: Tank) -> None:
        if tank is not self.owner or world.tick >= self.armed_at:
            self._trip(world, _TRIP_TICKS)

    def blasted(self, world: World, by: Tank) -> None:
        self._trip(world, _CHAIN_TICKS)

    def _trip(self, world: World, ticks: int) -> None:
        if world.tick + ticks < self.goes_off_at:
            self.goes_off_at = world.tick + ticks
            world.ground.put(cell_at(self.x, self.y), ground.LIT_MINE)

    def _lift(self, world: World, feature: int) -> None:
        world.index.remove(self)
        world.ground.put(cell_at(self.x, self.y), feature)

    def _blast(self, world: World, owner: Tank) -> None:
        # Blasts queue up, so that a chain of them is heard as one.
        world.next_blast_at = world.tick + _CHAIN_TICKS
        self._lift(world, ground.SCORCH)
        world.events.add(events.BLAST, self.x, self.y)
        for number in range(len(world.entities)):
            entity = world.entities[1 << number]
            if entity.in_play:
                dx = entity.x - self.x
                dy = entity.y - self.y
                near = overlaps(dx, dy, BLAST_RADIUS + entity.radius)
                if near and in_sight(world.tiles, self.x, self.y, dx, dy):
                    entity.blasted(world, owner)

    def _crumble(self, world: World, owner: Tank) -> None:
        """Clears one tile of the crater each tick. After the last, the owner gets the mine back."""
        columns = self._crater_tiles_done % _CRATER_SIDE - _CRATER_REACH
        rows = self._crater_tiles_done // _CRATER_SIDE - _CRATER_REACH
        x = self.x + columns * TILE
        y = self.y + rows * TILE
        self._crater_tiles_done += 1
        if self._crater_tiles_done >= _CRATER_SIDE * _CRATER_SIDE - 1:
            self.owner = None
            if owner.mines < owner.spec.mines:
                owner.mines += 1
        within = columns * columns + rows * rows < _CRATER_CORNER
        if within and world.map.at(x >> TILE_SHIFT, y >> TILE_SHIFT) == BRICK:
            world.break_brick(cell_at(x, y))
