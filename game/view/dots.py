"""Dots: shells, and other things of a few pixels that lie over all the figures.

Every dot is painted in every frame, after the figures and from the lowest up. So neither a figure
nor a dot need ever look for the dots above it: whatever it paints over is about to be put back.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import GLYPH_COLOURS
from game.physics.units import PIXEL_SHIFT
from game.view.colours import GLYPH_PALETTE_BYTES, copy_glyph_colours, set_colour
from game.view.geometry import FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, to_left, to_top
from game.view.painter import paint_in_field
from game.view.stage import OFF_SCREEN, PALETTE_BYTES, glyph_layer, paint

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter, Part
    from game.view.stage import Layers

# So many dots share a list of layers, as one each would take too much heap.
_DOTS_A_LIST = 4
# A box round where a dot was and is can be this big. Past that, two boxes are quicker.
_LARGEST_BOX = 7
# The colour of a shape that `tint` replaces.
_TINTED_COLOUR = 2


class Shape:
    """A cell of dots.txt, and how many pixels square its picture is."""

    def __init__(self, cell: int, side: int) -> None:
        self.cell = cell
        self.side = side


class Dots:
    """They are numbered from the lowest."""

    def __init__(self, atlas: Atlas, sheet: Sheet, count: int, painter: Painter) -> None:
        self._display = painter.display
        self._colours = atlas.memory[sheet.colours_at : sheet.cells_at]
        bank = atlas.glyph_bank(sheet.cells_at)
        glyphs = self._glyphs = memoryview(bytearray(count))
        # A glyph uses only the start of its palette, so these can overlap.
        palettes = memoryview(bytearray(count * GLYPH_PALETTE_BYTES + PALETTE_BYTES))
        self._palettes = palettes
        self._layers = []
        # For each few dots: they and all that lies under them, topmost first.
        self._lists: list[Layers] = []
        layers = painter.all_layers()
        for number in range(count):
            palette = palettes[number * GLYPH_PALETTE_BYTES :][:PALETTE_BYTES]
            self._layers.append(glyph_layer(1, 1, bank, palette, glyphs[number : number + 1]))
            layers.insert(0, self._layers[number])
            if (number + 1) % _DOTS_A_LIST == 0 or number + 1 == count:
                self._lists.append(tuple(layers))

    def dress(self, number: int, shape: Shape) -> int:
        """Gives a hidden dot a shape, and returns its side."""
        if self._glyphs[number] != shape.cell + 1:
            self._glyphs[number] = shape.cell + 1
            copy_glyph_colours(self._colours, shape.cell, self._palettes, number)
        return shape.side

    def tint(self, number: int, colour: int) -> None:
        set_colour(self._palettes, number * GLYPH_COLOURS + _TINTED_COLOUR, colour)

    def stamp(self, number: int, left: int, top: int, side: int) -> None:
        """Leaves a picture of a hidden dot, until something paints over it."""
        layer = self._layers[number]
        layer.move(left, top)
        self._paint(number, left, top, side)
        layer.move(OFF_SCREEN, OFF_SCREEN)

    def wipe(self, number: int, left: int, top: int, side: int) -> None:
        self._layers[number].move(OFF_SCREEN, OFF_SCREEN)
        self._paint(number, left, top, side)

    def follow(self, number: int, thing: Any, dress: Callable[[int, Any], int]) -> Part:
        """Each turn paints a dot at the thing's `x` and `y`. This is the busiest code in the game.

        The dot is hidden while the thing's `serial` is 0. At each new one, `dress` is called.
        """
        move = self._layers[number].move
        layers = self._lists[number // _DOTS_A_LIST]
        display = self._display
        serial = x = y = side = x_shift = y_shift = 0
        while True:
            if thing.serial != serial:
                if serial:
                    self.wipe(number, x, y, side)
                serial = thing.serial
                if serial:
                    side = dress(number, thing)
                    x_shift = to_left(side)
                    y_shift = to_top(side)
                    x = thing.x + x_shift >> PIXEL_SHIFT
                    y = thing.y + y_shift >> PIXEL_SHIFT
            if not serial:
                yield
                continue
            old_x = x
            old_y = y
            x = thing.x + x_shift >> PIXEL_SHIFT
            y = thing.y + y_shift >> PIXEL_SHIFT
            move(x, y)
            if x < old_x:
                left, right = x, old_x + side
            else:
                left, right = old_x, x + side
            if y < old_y:
                top, bottom = y, old_y + side
            else:
                top, bottom = old_y, y + side
            if right - left > _LARGEST_BOX or bottom - top > _LARGEST_BOX:
                self._paint(number, old_x, old_y, side)
                self._paint(number, x, y, side)
            elif (
                left < FIELD_LEFT or right > FIELD_RIGHT or top < FIELD_TOP or bottom > FIELD_BOTTOM
            ):
                paint_in_field(display, left, top, right, bottom, layers)
            else:
                paint(display, left, top, right, bottom, layers)
            yield

    def _paint(self, number: int, left: int, top: int, side: int) -> None:
        layers = self._lists[number // _DOTS_A_LIST]
        paint_in_field(self._display, left, top, left + side, top + side, layers)
