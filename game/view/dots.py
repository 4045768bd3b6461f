"""Dots: shells, and other things of a few pixels that lie over all the figures.

Every dot is painted in every frame, after the figures and from the lowest up. So neither a figure
nor a dot need ever look for the dots above it: whatever it paints over is about to be put back.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.colours import GLYPH_PALETTE_BYTES, copy_glyph_colours
from game.view.geometry import FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP
from game.view.stage import OFF_SCREEN, PALETTE_BYTES, glyph_layer, paint

if TYPE_CHECKING:
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter
    from game.view.stage import Layers

# So many dots share a list of layers, as one each would take too much heap.
_DOTS_A_LIST = 4
# A dot that has moved further than this is painted as two boxes, not one round both.
_LONGEST_SLIDE = 4


class Shape:
    """A cell of dots.txt, and how many pixels square its picture is."""

    def __init__(self, cell: int, side: int) -> None:
        self.cell = cell
        self.side = side


class Dot:
    def __init__(self, bank: memoryview, palette: memoryview) -> None:
        self.palette = palette
        self.glyph = bytearray(1)
        self.layer = glyph_layer(1, 1, bank, palette, self.glyph)
        # Itself and all that lies under it.
        self.layers: Layers = ()
        self.left = self.top = OFF_SCREEN
        self.side = 1
        # Whatever its user needs to tell what it stands for.
        self.serial = 0


class Dots:
    """They are made once, lowest first, and serve every round."""

    def __init__(self, atlas: Atlas, sheet: Sheet, count: int) -> None:
        self._colours = atlas.memory[sheet.colours_at : sheet.cells_at]
        bank = atlas.glyph_bank(sheet.cells_at)
        # A glyph uses only the start of its palette, so these can overlap.
        palettes = memoryview(bytearray(count * GLYPH_PALETTE_BYTES + PALETTE_BYTES))
        self.all = [
            Dot(bank, palettes[at : at + PALETTE_BYTES])
            for at in range(0, count * GLYPH_PALETTE_BYTES, GLYPH_PALETTE_BYTES)
        ]

    def lay_over(self, layers: Layers) -> None:
        """Hides them all, and says what lies under them from now on."""
        for first in range(0, len(self.all), _DOTS_A_LIST):
            group = self.all[first : first + _DOTS_A_LIST]
            layers = tuple(dot.layer for dot in reversed(group)) + tuple(layers)
            for dot in group:
                dot.layers = layers
                dot.left = dot.top = OFF_SCREEN
                dot.serial = 0
                dot.layer.move(OFF_SCREEN, OFF_SCREEN)

    def dress(self, painter: Painter, dot: Dot, shape: Shape) -> None:
        """Hides a dot, and gives it the shape that it will have when it is next moved."""
        hide_dot(painter, dot)
        dot.glyph[0] = shape.cell + 1
        dot.side = shape.side
        copy_glyph_colours(self._colours, shape.cell, dot.palette)


def move_dot(painter: Painter, dot: Dot, x: int, y: int) -> None:
    """Paints a dot with its top left pixel at x, y. This is the busiest code in the game."""
    left = dot.left
    top = dot.top
    side = dot.side
    dot.left = x
    dot.top = y
    dot.layer.move(x, y)
    right = (x if x > left else left) + side
    bottom = (y if y > top else top) + side
    if not (
        -_LONGEST_SLIDE < x - left < _LONGEST_SLIDE and -_LONGEST_SLIDE < y - top < _LONGEST_SLIDE
    ):
        painter.paint_with(dot.layers, left, top, left + side, top + side)
        painter.paint_with(dot.layers, x, y, x + side, y + side)
        return
    if x < left:
        left = x
    if y < top:
        top = y
    if left >= FIELD_LEFT and right <= FIELD_RIGHT and top >= FIELD_TOP and bottom <= FIELD_BOTTOM:
        paint(painter.display, left, top, right, bottom, dot.layers)
    else:
        painter.paint_with(dot.layers, left, top, right, bottom)


def hide_dot(painter: Painter, dot: Dot) -> None:
    if dot.left != OFF_SCREEN:
        move_dot(painter, dot, OFF_SCREEN, OFF_SCREEN)
