"""Dots: shells, and other marks of a few pixels that lie over all the sprites.

Every dot is painted in every frame, after the sprites and from the lowest up. So neither a sprite
nor a dot need ever look for the dots above it: whatever it paints over is about to be put back.
"""

# compiler: set-up dots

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
    # A styler is given a dot's number and its subject, which is the object that the dot follows.
    Styler = Callable[["Dots", int, Any], None]

# A dot is a list, which the board unpacks in one step. These are the indices of its items.
# The first two are its subject, and the subject's `serial` when the dot was last painted.
_SUBJECT = 0
_SERIAL = 1
_LEFT = 2
_TOP = 3
_SIDE = 4
# The shift is the offset from the subject's position to the dot's left edge.
_SHIFT = 5
# The last two are the `move` method of the dot's layer, and the layers from that one down.
_MOVE = 6
_LAYERS = 7

# This many dots share a list of layers. Half as many would save 0.2 ms, and take 640 bytes more.
_DOTS_PER_LIST = 8
# `tint` replaces these colours of a shape.
_CORE_COLOUR = 1
_RIM_COLOUR = 2


class Shape:
    """An image of dots.txt, and how many pixels square its picture is."""

    def __init__(self, image: int, side: int) -> None:
        self.image = image
        self.side = side


class Dots:
    """Each dot follows a subject's `x` and `y`, and hides while the subject's `serial` is 0."""

    def __init__(self, atlas: Atlas, sheet: Sheet, painter: Painter, subjects: list[Any]) -> None:
        """The first subject's dot lies lowest."""
        self._display = painter.display
        self._colours = atlas.memory[sheet.colours_at : sheet.images_at]
        bank = atlas.glyph_bank(sheet.images_at)
        glyphs = self._glyphs = memoryview(bytearray(len(subjects)))
        # A glyph uses only the start of its palette, so the palettes can overlap.
        self._palettes = memoryview(bytearray(len(subjects) * GLYPH_PALETTE_BYTES + PALETTE_BYTES))
        self.all: list[Dot] = []
        layers = painter.all_layers()
        for first in range(0, len(subjects), _DOTS_PER_LIST):
            for number in range(first, min(first + _DOTS_PER_LIST, len(subjects))):
                at = number * GLYPH_PALETTE_BYTES
                palette = self._palettes[at : at + PALETTE_BYTES]
                layers.insert(0, glyph_layer(1, 1, bank, palette, glyphs[number : number + 1]))
                self.all.append([subjects[number], 0, 0, 0, 0, 0, layers[0].move, None])
            shared = tuple(layers)
            for dot in self.all[first:]:
                dot[_LAYERS] = shared

    def set_shape(self, number: int, shape: Shape) -> None:
        """Gives a hidden dot a shape."""
        if self._glyphs[number] != shape.image + 1:
            self._glyphs[number] = shape.image + 1
            copy_glyph_colours(self._colours, shape.image, self._palettes, number)
            self.all[number][_SIDE] = shape.side
            self.all[number][_SHIFT] = to_left(shape.side)

    def tint(self, number: int, core: int, rim: int) -> None:
        set_colour(self._palettes, number * GLYPH_COLOURS + _CORE_COLOUR, core)
        set_colour(self._palettes, number * GLYPH_COLOURS + _RIM_COLOUR, rim)

    def stamp(self, number: int, left: int, top: int, inked: bool) -> None:
        """Prints a hidden dot until something paints over it. Without `inked`, wipes that print."""
        dot = self.all[number]
        if inked:
            dot[_MOVE](left, top)
        self._paint(dot, left, top)
        dot[_MOVE](OFF_SCREEN, OFF_SCREEN)

    def draw(self, number: int, dots: list[Dot], style: Styler, max_box_pixels: int) -> None:
        """Paints a run of dots that starts at `number`. This is the busiest code in the game.

        `style` gives a dot its shape, whenever its subject has a new `serial`.
        One box goes round where a dot was and is, unless it would exceed `max_box_pixels`.
        """
        display = self._display
        for dot in dots:
            subject, serial, old_x, old_y, side, shift, move, layers = dot
            if subject.serial != serial:
                self._renew(dot, number, style)
                subject, serial, old_x, old_y, side, shift, move, layers = dot
            number += 1
            if not serial:
                continue
            x = dot[_LEFT] = subject.x + shift >> PIXEL_SHIFT
            y = dot[_TOP] = (subject.y + shift >> PIXEL_SHIFT) + HUD_HEIGHT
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
                left, right = x, x + side
                top, bottom = y, y + side
            if left < FIELD_LEFT or right > FIELD_RIGHT or top < FIELD_TOP or bottom > FIELD_BOTTOM:
                paint_in_field(display, left, top, right, bottom, layers)
            else:
                paint(display, left, top, right, bottom, layers)

    def _renew(self, dot: Dot, number: int, style: Styler) -> None:
        if dot[_SERIAL]:
            dot[_MOVE](OFF_SCREEN, OFF_SCREEN)
            self._paint(dot, dot[_LEFT], dot[_TOP])
        subject = dot[_SUBJECT]
        dot[_SERIAL] = subject.serial
        if subject.serial:
            style(self, number, subject)
            dot[_LEFT] = left_for(subject.x, dot[_SIDE])
            dot[_TOP] = top_for(subject.y, dot[_SIDE])

    def _paint(self, dot: Dot, left: int, top: int) -> None:
        side = dot[_SIDE]
        paint_in_field(self._display, left, top, left + side, top + side, dot[_LAYERS])
