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

# These are the kinds of effect. But for BLAST, each is the first of its two images in spark.txt.
FLASH = 0
SPARK = 2
SMOKE = 4
RING = 6
BLAST = 8

SPARK_IMAGES = 2
SPARK_FRAMES_PER_IMAGE = 4
BLAST_FRAMES_PER_IMAGE = 5


class Effect:
    """An effect shows a run of images, and then hides."""

    def __init__(self, drawable: Sprite | Spark, images: int, frames_per_image: int) -> None:
        self.drawable = drawable
        self._images = images
        self._frames_per_image = frames_per_image
        self._left = self._top = self._image = self.due_at = 0
        # The last of these changes hides the effect.
        self.changes_left = 0

    def start(self, first_image: int, x: int, y: int) -> None:
        self._left = left_for(x, self.drawable.width)
        self._top = top_for(y, self.drawable.width)
        self._image = first_image
        self.due_at = 0
        self.changes_left = self._images + 1

    def change(self, painter: Painter, frame: int) -> None:
        self.due_at = frame + self._frames_per_image
        self.changes_left -= 1
        if self.changes_left:
            self.drawable.pose(self._image)
            self._image += 1
            painter.place(self.drawable, self._left, self._top)
        else:
            painter.hide(self.drawable)


class Effects:
    def __init__(self, atlas: Atlas, painter: Painter, sparks: Sheet, blasts: Sheet) -> None:
        self._painter = painter
        self._frame = 0
        # One effect is kept for flashes, so that bounces cannot crowd them out.
        self._flash = Effect(Spark(atlas, sparks), SPARK_IMAGES, SPARK_FRAMES_PER_IMAGE)
        self._spark = Effect(Spark(atlas, sparks), SPARK_IMAGES, SPARK_FRAMES_PER_IMAGE)
        self._blast = Effect(Sprite(atlas, blasts), blasts.images, BLAST_FRAMES_PER_IMAGE)
        self._next_blast = Effect(Sprite(atlas, blasts), blasts.images, BLAST_FRAMES_PER_IMAGE)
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
    """A spark's images have few enough colours to be glyphs, which take an eighth of the room."""

    def __init__(self, atlas: Atlas, sheet: Sheet) -> None:
        self._glyph = bytearray(1)
        self._palette = bytearray(atlas.palette(sheet.colours_at))
        self._colours = atlas.memory[sheet.colours_at : sheet.images_at]
        layer = glyph_layer(1, 1, atlas.glyph_bank(sheet.images_at), self._palette, self._glyph)
        super().__init__(layer, sheet.width, sheet.height)

    def pose(self, image: int) -> None:
        self._glyph[0] = image + 1
        copy_glyph_colours(self._colours, image, self._palette, 0)
