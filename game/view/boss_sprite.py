"""A boss and its bombs on the screen."""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_COLOURS, FRAME_SIDE, GLYPH_SIDE
from game.rules.tank_specs import RECOVERING, TELEGRAPHING
from game.view.colours import get_colour, set_colour, true_colour
from game.view.geometry import left_for, top_for
from game.view.painter import Drawable
from game.view.stage import OFF_SCREEN, frame_layer, glyph_layer
from game.view.tank_sprite import MAIN_COLOUR

if TYPE_CHECKING:
    from game.rules.bomb import Bomb
    from game.rules.boss import Boss
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

# These are the images of a boss's sheet. Each is two frames by two.
_IDLE = 0
GLOWING = 1
HURT = 2
WRECK = 3
# This is the idle image, with its colours dimmed.
_SPENT = 4
_FRAMES_ACROSS = 2
_FRAMES_PER_IMAGE = _FRAMES_ACROSS * _FRAMES_ACROSS
# While a wound protects the boss, it flashes this briefly and this often.
_FLASH_TICKS = 4
_TICKS_PER_FLASH = 25
# This mask keeps a colour's three parts apart when the colour is halved.
_HALVED = 0x7BEF
# This is the `struct` format for a palette.
_WHOLE_PALETTE = "32s"

# A bomb's ring is three glyphs square. bomb.txt has a thin ring, and then a bold one.
_RING_GLYPHS_ACROSS = 3
_RING_GLYPHS = _RING_GLYPHS_ACROSS * _RING_GLYPHS_ACROSS
_RING_SIDE = 22
_BOLD_RING_TICKS = 40


class BossSprite(Drawable):
    def __init__(self, atlas: Atlas, painter: Painter, world: World, boss: Boss) -> None:
        sheet = atlas.frames("bosses/" + boss.spec.name)
        palette = self._palette = atlas.palette(sheet.colours_at)
        self._bright = bytes(palette)
        self._dim = bytearray(palette)
        for index in range(1, FRAME_COLOURS):
            set_colour(self._dim, index, get_colour(palette, index) >> 1 & _HALVED)
        # Each row of two frames takes one byte.
        self._frames = bytearray(_FRAMES_ACROSS)
        # The boss's sixteen frames fill the bank, so the first is number 0.
        layer = frame_layer(_FRAMES_ACROSS, atlas.frame_bank(sheet)[0], palette, self._frames)
        super().__init__(layer, sheet.width, sheet.height, _FRAMES_ACROSS * FRAME_SIDE)
        self.colour = true_colour(get_colour(palette, MAIN_COLOUR))
        self._painter = painter
        self._world = world
        self._boss = boss
        self._pose(_IDLE)
        # The entrance lifts the boss by this many pixels, and the death chooses its image.
        self.lift = 0
        self.dead_image = WRECK

    def draw(self) -> None:
        boss = self._boss
        image = _image_for(boss, self._world.tick) if boss.alive else self.dead_image
        left = left_for(boss.x, self.width)
        top = max(top_for(boss.y, self.width) - self.lift, -self.width)
        if image != self._image or left != self.left or top != self.top:
            if image != self._image:
                self._pose(image)
            self._painter.place(self, left, top)
            # A boss takes as long to paint as one sprite for each of its frames.
            self._painter.frame_load += _FRAMES_PER_IMAGE

    def _pose(self, image: int) -> None:
        self._image = image
        pack_into(_WHOLE_PALETTE, self._palette, 0, self._dim if image == _SPENT else self._bright)
        for row in range(_FRAMES_ACROSS):
            frame = image % _SPENT * _FRAMES_PER_IMAGE + row * _FRAMES_ACROSS
            self._frames[row] = frame << 4 | frame + 1


class BombRing(Drawable):
    """A ring marks where a bomb will land, and turns bold just before it does."""

    def __init__(
        self, atlas: Atlas, sheet: Sheet, painter: Painter, world: World, bomb: Bomb
    ) -> None:
        self._glyphs = bytearray(_RING_GLYPHS)
        bank = atlas.glyph_bank(sheet.images_at)
        palette = atlas.palette(sheet.colours_at)
        layer = glyph_layer(_RING_GLYPHS_ACROSS, _RING_GLYPHS_ACROSS, bank, palette, self._glyphs)
        super().__init__(layer, _RING_SIDE, _RING_SIDE, _RING_GLYPHS_ACROSS * GLYPH_SIDE)
        self._painter = painter
        self._world = world
        self._bomb = bomb

    def draw(self, is_boss_alive: bool) -> None:
        bomb = self._bomb
        if not (bomb.lands_at and is_boss_alive):
            if self.left != OFF_SCREEN:
                self._painter.hide(self)
                self._painter.frame_load += _FRAMES_PER_IMAGE
            return
        first = 1 + _RING_GLYPHS * (bomb.lands_at - self._world.tick <= _BOLD_RING_TICKS)
        if first != self._glyphs[0] or self.left == OFF_SCREEN:
            for index in range(_RING_GLYPHS):
                self._glyphs[index] = first + index
            self._painter.place(self, left_for(bomb.x, _RING_SIDE), top_for(bomb.y, _RING_SIDE))
            self._painter.frame_load += _FRAMES_PER_IMAGE


def _image_for(boss: Boss, tick: int) -> int:
    if tick < boss.flinches_until and (tick - boss.wounded_at) % _TICKS_PER_FLASH < _FLASH_TICKS:
        return HURT
    return GLOWING if boss.state == TELEGRAPHING else _SPENT if boss.state == RECOVERING else _IDLE
