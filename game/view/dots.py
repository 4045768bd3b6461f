"""Dots: shells, and other things of a few pixels that lie over all the figures.

Every dot is painted in every frame, after the figures and from the lowest up. So neither a figure
nor a dot need ever look for the dots above it: whatever it paints over is about to be put back.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import GLYPH_COLOURS
from game.physics.units import PIXEL_SHIFT
from game.view.colours import GLYPH_PALETTE_BYTES, copy_glyph_colours, set_colour
from game.view.geometry import (
    FIELD_BOTTOM,
    FIELD_LEFT,
    FIELD_RIGHT,
    FIELD_TOP,
    HUD_HEIGHT,
    left_for,
    to_left,
    top_for,
)
from game.view.painter import paint_in_field
from game.view.stage import OFF_SCREEN, PALETTE_BYTES, glyph_layer, paint

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

    Dot = list[Any]
    # It is given a dot's number, and the thing that the dot follows.
    Styler = Callable[["Dots", int, Any], None]

# A dot's items. It is a list, which the board unpacks in one step.
# What it follows, and that thing's `serial` when it was last painted.
_THING = 0
_SERIAL = 1
_LEFT = 2
_TOP = 3
_SIDE = 4
# From a position to its left edge.
_SHIFT = 5
# Its layer's method, and the layers from it down.
_MOVE = 6
_LAYERS = 7

# So many dots share a list of layers, as one each would take too much heap.
_DOTS_PER_LIST = 8
# The colour of a shape that `tint` replaces.
_TINTED_COLOUR = 2


class Shape:
    """A cell of dots.txt, and how many pixels square its picture is."""

    def __init__(self, cell: int, side: int) -> None:
        self.cell = cell
        self.side = side


class Dots:
    """Each follows a thing that has an `x`, a `y` and a `serial`, and hides while that is 0."""

    def __init__(self, atlas: Atlas, sheet: Sheet, painter: Painter, things: list[Any]) -> None:
        """The lowest comes first."""
        self._display = painter.display
        self._colours = atlas.memory[sheet.colours_at : sheet.cells_at]
        bank = atlas.glyph_bank(sheet.cells_at)
        glyphs = self._glyphs = memoryview(bytearray(len(things)))
        # A glyph uses only the start of its palette, so these can overlap.
        self._palettes = memoryview(bytearray(len(things) * GLYPH_PALETTE_BYTES + PALETTE_BYTES))
        self.all: list[Dot] = []
        layers = painter.all_layers()
        for first in range(0, len(things), _DOTS_PER_LIST):
            for number in range(first, min(first + _DOTS_PER_LIST, len(things))):
                at = number * GLYPH_PALETTE_BYTES
                palette = self._palettes[at : at + PALETTE_BYTES]
                layers.insert(0, glyph_layer(1, 1, bank, palette, glyphs[number : number + 1]))
                self.all.append([things[number], 0, 0, 0, 0, 0, layers[0].move, None])
            shared = tuple(layers)
            for dot in self.all[first:]:
                dot[_LAYERS] = shared

    def set_shape(self, number: int, shape: Shape) -> None:
        """Gives a hidden dot a shape."""
        if self._glyphs[number] != shape.cell + 1:
            self._glyphs[number] = shape.cell + 1
            copy_glyph_colours(self._colours, shape.cell, self._palettes, number)
            self.all[number][_SIDE] = shape.side
            self.all[number][_SHIFT] = to_left(shape.side)

    def tint(self, number: int, colour: int) -> None:
        set_colour(self._palettes, number * GLYPH_COLOURS + _TINTED_COLOUR, colour)

    def stamp(self, number: int, left: int, top: int, inked: bool) -> None:
        """Leaves a picture of a hidden dot until something paints over it; or wipes one."""
        dot = self.all[number]
        if inked:
            dot[_MOVE](left, top)
        self._paint(dot, left, top)
        dot[_MOVE](OFF_SCREEN, OFF_SCREEN)

    def draw(self, number: int, dots: list[Dot], style: Styler, max_box_pixels: int) -> None:
        """Paints a run of them that starts at this number. This is the busiest code in the game.

        `style` gives a dot its shape, whenever its thing has a new `serial`.
        One box goes round where a dot was and is, unless it would exceed `max_box_pixels`.
        """
        display = self._display
        for dot in dots:
            thing, serial, old_x, old_y, side, shift, move, layers = dot
            if thing.serial != serial:
                self._renew(dot, number, style)
                thing, serial, old_x, old_y, side, shift, move, layers = dot
            number += 1
            if not serial:
                continue
            x = dot[_LEFT] = thing.x + shift >> PIXEL_SHIFT
            y = dot[_TOP] = (thing.y + shift >> PIXEL_SHIFT) + HUD_HEIGHT
            move(x, y)
            if x < old_x:
                left, right = x, old_x + side
            else:
                left, right = old_x, x + side
            if y < old_y:
                top, bottom = y, old_y + side
            else:
                top, bottom = old_y, y + side
            if (right - left) * (bottom - top) > max_box_pixels:
                paint_in_field(display, old_x, old_y, old_x + side, old_y + side, layers)
                paint_in_field(display, x, y, x + side, y + side, layers)
            elif (
                left < FIELD_LEFT or right > FIELD_RIGHT or top < FIELD_TOP or bottom > FIELD_BOTTOM
            ):
                paint_in_field(display, left, top, right, bottom, layers)
            else:
                paint(display, left, top, right, bottom, layers)

    def _renew(self, dot: Dot, number: int, style: Styler) -> None:
        if dot[_SERIAL]:
            dot[_MOVE](OFF_SCREEN, OFF_SCREEN)
            self._paint(dot, dot[_LEFT], dot[_TOP])
        thing = dot[_THING]
        dot[_SERIAL] = thing.serial
        if thing.serial:
            style(self, number, thing)
            dot[_LEFT] = left_for(thing.x, dot[_SIDE])
            dot[_TOP] = top_for(thing.y, dot[_SIDE])

    def _paint(self, dot: Dot, left: int, top: int) -> None:
        side = dot[_SIDE]
        paint_in_field(self._display, left, top, left + side, top + side, dot[_LAYERS])
