"""Flashes, sparks, smoke and blasts. They are only decoration, so there are few of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.colours import copy_glyph_colours
from game.view.geometry import left_for, top_for
from game.view.painter import Drawable, Sprite
from game.view.stage import glyph_layer

if TYPE_CHECKING:
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

# These are the kinds of effect. But for BLAST, each is the first of its two cells in spark.txt.
FLASH = 0
SPARK = 2
SMOKE = 4
RING = 6
BLAST = 8

_SPARK_CELLS = 2
_SPARK_FRAMES_PER_CELL = 4
_BLAST_FRAMES_PER_CELL = 5


class Effect:
    """An effect shows a run of cells, and then hides."""

    def __init__(self, drawable: Sprite | Spark, cells: int, frames_per_cell: int) -> None:
        self.drawable = drawable
        self._cells = cells
        self._frames_per_cell = frames_per_cell
        self._left = self._top = self._cell = self.due_at = 0
        # The last of these changes hides the effect.
        self.changes_left = 0

    def start(self, first_cell: int, x: int, y: int) -> None:
        self._left = left_for(x, self.drawable.width)
        self._top = top_for(y, self.drawable.width)
        self._cell = first_cell
        self.due_at = 0
        self.changes_left = self._cells + 1

    def change(self, painter: Painter, frame: int) -> None:
        self.due_at = frame + self._frames_per_cell
        self.changes_left -= 1
        if self.changes_left:
            self.drawable.pose(self._cell)
            self._cell += 1
            painter.place(self.drawable, self._left, self._top)
        else:
            painter.hide(self.drawable)


class Effects:
    def __init__(self, atlas: Atlas, painter: Painter, sparks: Sheet, blasts: Sheet) -> None:
        self._painter = painter
        self._frame = 0
        # One effect is kept for flashes, so that bounces cannot crowd them out.
        self._flash = Effect(Spark(atlas, sparks), _SPARK_CELLS, _SPARK_FRAMES_PER_CELL)
        self._spark = Effect(Spark(atlas, sparks), _SPARK_CELLS, _SPARK_FRAMES_PER_CELL)
        self._blast = Effect(Sprite(atlas, blasts), blasts.cells, _BLAST_FRAMES_PER_CELL)
        self._next_blast = Effect(Sprite(atlas, blasts), blasts.cells, _BLAST_FRAMES_PER_CELL)
        # The most important effect comes first.
        self.all = (self._blast, self._next_blast, self._flash, self._spark)

    def start(self, kind: int, x: int, y: int) -> None:
        if kind == BLAST:
            self._blast, self._next_blast = self._next_blast, self._blast
            self._blast.start(0, x, y)
        elif kind == FLASH or kind == RING:
            self._flash.start(kind, x, y)
        elif not self._spark.changes_left:
            self._spark.start(kind, x, y)

    def draw(self) -> None:
        """At most one effect changes in a frame, and only in a frame with time to spare."""
        frame = self._frame = self._frame + 1
        if self._painter.has_spare_time():
            for effect in self.all:
                if effect.changes_left and frame >= effect.due_at:
                    effect.change(self._painter, frame)
                    return


class Spark(Drawable):
    """A spark's cells have few enough colours to be glyphs, which take an eighth of the room."""

    def __init__(self, atlas: Atlas, sheet: Sheet) -> None:
        self._glyph = bytearray(1)
        self._palette = bytearray(atlas.palette(sheet.colours_at))
        self._colours = atlas.memory[sheet.colours_at : sheet.cells_at]
        layer = glyph_layer(1, 1, atlas.glyph_bank(sheet.cells_at), self._palette, self._glyph)
        super().__init__(layer, sheet.width, sheet.height)

    def pose(self, cell: int) -> None:
        self._glyph[0] = cell + 1
        copy_glyph_colours(self._colours, cell, self._palette, 0)
