"""A boss on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_SIDE
from game.rules.boss import TELLING
from game.view.colours import get_colour, true_colour
from game.view.figure import Figure
from game.view.geometry import left_for, top_for
from game.view.stage import frame_layer
from game.view.tank_sprite import MAIN_COLOUR

if TYPE_CHECKING:
    from game.rules.boss import Boss
    from game.view.atlas import Atlas
    from game.view.painter import Painter

# Cells of its sheet, each two frames by two.
_IDLE = 0
_GLOWING = 1
_HURT = 2
_WRECK = 3
_FRAMES_ACROSS = 2
_FRAMES_A_CELL = _FRAMES_ACROSS * _FRAMES_ACROSS
# A bit of the tick.
_PULSE = 8


class BossSprite:
    def __init__(self, atlas: Atlas, boss: Boss) -> None:
        self._boss = boss
        sheet = atlas.frames("bosses/" + boss.build.name)
        palette = atlas.palette(sheet.colours_at)
        # A byte for each row of two frames.
        self._frames = bytearray(_FRAMES_ACROSS)
        # Its sixteen frames fill the bank, so the first is number 0.
        layer = frame_layer(_FRAMES_ACROSS, atlas.frame_bank(sheet)[0], palette, self._frames)
        self.figure = Figure(layer, sheet.width, sheet.height, _FRAMES_ACROSS * FRAME_SIDE)
        self.colour = true_colour(get_colour(palette, MAIN_COLOUR))
        self._cell = -1

    def draw(self, painter: Painter, tick: int) -> None:
        boss = self._boss
        figure = self.figure
        cell = _IDLE
        if not boss.alive:
            cell = _WRECK
        elif boss.state == TELLING and not (tick & _PULSE and tick < boss.flinches_until):
            cell = _GLOWING
        elif tick < boss.flinches_until:
            cell = _HURT
        left = left_for(boss.x, figure.width)
        top = top_for(boss.y, figure.height)
        if cell != self._cell or left != figure.left or top != figure.top:
            self._cell = cell
            for row in range(_FRAMES_ACROSS):
                frame = cell * _FRAMES_A_CELL + row * _FRAMES_ACROSS
                self._frames[row] = frame << 4 | frame + 1
            painter.place(figure, left, top)
