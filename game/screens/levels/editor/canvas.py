"""The picture of the level that is being drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tilemap import CELLS, STEPS, STRIDE, cell_of
from game.physics.tiles import WALL, base_of
from game.physics.units import COLUMNS, PLACES, ROWS, TILE_PIXELS
from game.rules import ground
from game.rules.marks import MARKS, TARGET
from game.screens.levels.editor.tools import mirrored_place
from game.view.floor import Floor, repaint_place
from game.view.geometry import HUD_HEIGHT
from game.view.painter import Drawable, Painter, Sprite
from game.view.tiles import Tiles

if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from game.screens.levels.editor.history import History
    from game.view.atlas import Atlas

# These are the images of cursors.txt for the cursor, its three mirror images, and the alarm.
_SPRITE_LOOKS = (0, 1, 1, 1, 2)
_STALE = b"\1"


class Canvas:
    def __init__(self, display: BusDisplay, atlas: Atlas, history: History, theme: str) -> None:
        self._history = history
        self._tiles = bytearray(bytes((WALL,)) * CELLS)
        self._specials = bytearray(CELLS)
        self._features = bytearray(CELLS)
        atlas.clear()
        self._marks = Tiles(atlas, "marks")
        for place in range(PLACES):
            self._put(place)
        self._floor = Floor(atlas, theme, self._tiles, self._specials, self._features)
        sheet = atlas.frames("cursors")
        self._sprites: list[Drawable] = []
        for look in _SPRITE_LOOKS:
            sprite = Sprite(atlas, sheet)
            sprite.pose(look)
            self._sprites.append(sprite)
        self.painter = Painter(display, self._sprites, self._marks.layers + self._floor.layers)
        self._shown_at: list[int | None] = [None] * len(_SPRITE_LOOKS)

    def paint_all(self) -> None:
        self._floor.paint_all(self.painter)

    def draw_changes(self) -> None:
        stale = self._history.stale
        if stale.find(_STALE) < 0:
            return
        # A tile's look depends on its neighbours.
        touched = bytearray(CELLS)
        for place in range(PLACES):
            if stale[place]:
                stale[place] = 0
                if self._put(place):
                    repaint_place(self.painter, place)
                for step in (0,) + STEPS:
                    touched[cell_of(place) + step] = 1
        for cell in range(ROWS * STRIDE):
            if touched[cell] and cell % STRIDE < COLUMNS:
                self._floor.update(self.painter, cell)

    def draw_cursors(self, place: int | None, symmetry: int, alarm: int | None) -> None:
        for reflection in range(len(_SPRITE_LOOKS) - 1):
            if place is not None and not reflection & ~symmetry:
                self._show(reflection, mirrored_place(place, reflection))
            else:
                self._show(reflection, None)
        self._show(-1, alarm)

    def _show(self, number: int, place: int | None) -> None:
        if place == self._shown_at[number]:
            return
        self._shown_at[number] = place
        sprite = self._sprites[number]
        if place is None:
            self.painter.hide(sprite)
        else:
            margin = (sprite.width - TILE_PIXELS) // 2
            left = place % COLUMNS * TILE_PIXELS - margin
            self.painter.place(sprite, left, HUD_HEIGHT + place // COLUMNS * TILE_PIXELS - margin)

    def _put(self, place: int) -> bool:
        """Copies a place's mark into the picture, and says whether its icon has changed."""
        mark = MARKS[self._history.marks[place]]
        cell = cell_of(place)
        self._tiles[cell] = base_of(mark.tile)
        self._specials[cell] = mark.tile
        self._features[cell] = ground.TARGET if mark.role == TARGET else 0
        return self._marks.put(place, mark.icon)
