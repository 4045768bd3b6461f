"""Rays of marked tiles that spread from a boss. They are only a picture, and change no rule."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from game.physics.flight import launch
from game.physics.headings import QUARTER_TURN, across, down
from game.physics.path import Path
from game.physics.tilemap import cell_at
from game.physics.tiles import PIT
from game.physics.units import PIXEL
from game.rules import ground
from game.rules.weapons import LASER

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World
    from game.view.floor import Floor
    from game.view.painter import Painter

_MAX_TILES = 64
# A ray flies as a laser does, and marks the tile under it at every so many steps.
_STEPS_PER_MARK = 2
# The boss itself would hide any marks before this step.
_FIRST_STEP = 2
_MARKS_PER_FRAME = 3
_WIPES_PER_FRAME = 2


class RayPattern:
    """The rays are `pixels` long, and each is `turn` headings or a sideways `gap` from the last."""

    def __init__(
        self, rays: int, pixels: int, turn: int = 0, gap: int = 0, bounces: bool = False
    ) -> None:
        self.rays = rays
        self.steps = pixels * PIXEL // LASER.speed
        self.turn = turn
        self.gap = gap
        self.bounces = bounces


class FloorRays:
    """A few tiles change in each frame, as all at once would drop frames."""

    def __init__(self, painter: Painter, floor: Floor, world: World, source: Tank) -> None:
        self._painter = painter
        self._floor = floor
        self._world = world
        self._source = source
        self._pattern = RayPattern(rays=0, pixels=0)
        self._path = Path(world.tiles)
        # The first `count` of these cells are marked.
        self.cells = array("H", [0] * _MAX_TILES)
        self.count = 0
        self._is_wiping = False
        self._look = self._rays_left = self._step = 0

    def spread(self, pattern: RayPattern, look: int) -> None:
        """Wipes any old marks, and then spreads new ones round the way that the source faces."""
        self._pattern = pattern
        self._look = look
        self._is_wiping = True
        self._rays_left = pattern.rays
        self._step = 0

    def wipe(self) -> None:
        self._is_wiping = True
        self._rays_left = 0

    def draw(self) -> None:
        if self._is_wiping:
            for _ in range(min(self.count, _WIPES_PER_FRAME)):
                self.count -= 1
                self._floor.update(self._painter, self.cells[self.count])
            self._is_wiping = self.count > 0
        elif self._rays_left:
            for _ in range(_MARKS_PER_FRAME):
                if self._rays_left and not self._extend_ray():
                    self._rays_left -= 1
                    self._step = 0

    def _extend_ray(self) -> bool:
        """Marks the ray's next tile, and returns whether the ray goes on."""
        pattern = self._pattern
        path = self._path
        world = self._world
        if not self._step:
            source = self._source
            place = self._rays_left - 1 - pattern.rays // 2
            side = source.heading + QUARTER_TURN
            x = source.x + across(side, place * pattern.gap)
            y = source.y + down(side, place * pattern.gap)
            launch(path, x, y, source.heading + place * pattern.turn, LASER.speed)
            if world.tiles[cell_at(path.x, path.y)] > PIT:
                return False
            path.begin(0)
        step = self._step = max(_FIRST_STEP, self._step + _STEPS_PER_MARK)
        while step > path.start + path.length:
            if not pattern.bounces:
                return False
            path.next_leg()
        along = step - path.start
        cell = cell_at(path.x + path.vx * along, path.y + path.vy * along)
        # A mark must hide nothing that matters, such as a mine or a pit.
        is_bare = not world.tiles[cell] and world.ground.features[cell] <= ground.SCORCH
        if (
            is_bare
            and self.count < _MAX_TILES
            and self._floor.mark(self._painter, cell, self._look)
        ):
            self.cells[self.count] = cell
            self.count += 1
        return step < pattern.steps
