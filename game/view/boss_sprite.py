"""A boss on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_SIDE
from game.rules.tank_specs import TELEGRAPHING
from game.view.colours import get_colour, true_colour
from game.view.geometry import left_for, top_for
from game.view.painter import Drawable
from game.view.stage import frame_layer
from game.view.tank_sprite import MAIN_COLOUR

if TYPE_CHECKING:
    from game.rules.boss import Boss
    from game.rules.world import World
    from game.view.atlas import Atlas
    from game.view.painter import Painter

# These are the cells of a boss's sheet. Each is two frames by two.
_IDLE = 0
_GLOWING = 1
_HURT = 2
_WRECK = 3
_FRAMES_ACROSS = 2
_FRAMES_PER_CELL = _FRAMES_ACROSS * _FRAMES_ACROSS
# This bit of the tick makes the boss pulse.
_PULSE = 8


class BossSprite(Drawable):
    def __init__(self, atlas: Atlas, painter: Painter, world: World, boss: Boss) -> None:
        sheet = atlas.frames("bosses/" + boss.spec.name)
        palette = atlas.palette(sheet.colours_at)
        # Each row of two frames takes one byte.
        self._frames = bytearray(_FRAMES_ACROSS)
        # The boss's sixteen frames fill the bank, so the first is number 0.
        layer = frame_layer(_FRAMES_ACROSS, atlas.frame_bank(sheet)[0], palette, self._frames)
        super().__init__(layer, sheet.width, sheet.height, _FRAMES_ACROSS * FRAME_SIDE)
        self.colour = true_colour(get_colour(palette, MAIN_COLOUR))
        self._painter = painter
        self._world = world
        self._boss = boss
        self._cell = _IDLE

    def draw(self) -> None:
        boss = self._boss
        cell = _cell_for(boss, self._world.tick)
        left = left_for(boss.x, self.width)
        top = top_for(boss.y, self.width)
        if cell != self._cell or left != self.left or top != self.top:
            self._cell = cell
            for row in range(_FRAMES_ACROSS):
                frame = cell * _FRAMES_PER_CELL + row * _FRAMES_ACROSS
                self._frames[row] = frame << 4 | frame + 1
            self._painter.place(self, left, top)
            # A boss takes as long to paint as one sprite for each of its frames.
            self._painter.frame_load += _FRAMES_PER_CELL


def _cell_for(boss: Boss, tick: int) -> int:
    if not boss.alive:
        return _WRECK
    if boss.state == TELEGRAPHING and not (tick & _PULSE and tick < boss.flinches_until):
        return _GLOWING
    return _HURT if tick < boss.flinches_until else _IDLE
