"""Paints the arena: sprites over the floor, a box at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_SIDE
from game.view.geometry import FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP
from game.view.stage import OFF_SCREEN, UPRIGHT, frame_layer, paint

if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from game.view.atlas import Atlas, Sheet
    from game.view.stage import Layers


# A drawable that has moved further than this is painted as two boxes, not one round both.
_MAX_SLIDE = 6
_MAX_FRAME_LOAD = 5
# A band of this many pixels is painted well within the 23 ms that a buffer of sound lasts.
_BAND_HEIGHT = 16


class Drawable:
    """A layer and its box on the screen, which only the `Painter` may move."""

    def __init__(self, layer: Any, width: int, height: int, side: int = 0) -> None:
        """The picture is in the middle of a layer that is `side` pixels square, or fills it."""
        self.width = width
        self.margin_x = (side - width) // 2 if side else 0
        self.margin_y = (side - height) // 2 if side else 0
        self.layer = layer
        self.left = self.top = OFF_SCREEN
        self.right = OFF_SCREEN + width
        self.bottom = OFF_SCREEN + height


class Sprite(Drawable):
    """A sprite shows one image of a sheet. A new pose is seen when the sprite is next painted."""

    def __init__(self, atlas: Atlas, sheet: Sheet, palette: Any = None) -> None:
        bank, self._first_frame = atlas.frame_bank(sheet)
        layer = frame_layer(1, bank, palette or atlas.palette(sheet.colours_at))
        super().__init__(layer, sheet.width, sheet.height, FRAME_SIDE)
        self.pose(0)

    def pose(self, image: int, turn: int = UPRIGHT) -> None:
        self.layer.frame(self._first_frame + image, turn)


class Painter:
    def __init__(self, display: BusDisplay, drawables: list[Drawable], floor: Layers) -> None:
        """Both lists are topmost first."""
        self.display = display
        self._drawables = drawables
        self._floor = floor
        # This list holds one box's layers. The floor is opaque, so what follows it is ignored.
        self._chosen = self.all_layers()
        self._floor_at = len(drawables)
        # The load counts the drawables placed in this frame, and the events that led up to it.
        self.frame_load = 0

    def has_spare_time(self) -> bool:
        """Returns whether this frame has time for something that is only decoration."""
        return self.frame_load <= _MAX_FRAME_LOAD

    def add(self, drawable: Drawable) -> None:
        """Adds a drawable on top of the others."""
        self._drawables.insert(0, drawable)
        self._chosen = self.all_layers()
        self._floor_at = len(self._drawables)

    def all_layers(self) -> list[Any]:
        return [drawable.layer for drawable in self._drawables] + list(self._floor)

    def place(self, drawable: Drawable, left: int, top: int) -> None:
        """Moves a drawable, and paints it as it looks now."""
        self.frame_load += 1
        old_left = drawable.left
        old_top = drawable.top
        old_right = drawable.right
        old_bottom = drawable.bottom
        dx = left - old_left
        dy = top - old_top
        drawable.left = left
        drawable.top = top
        right = drawable.right = old_right + dx
        bottom = drawable.bottom = old_bottom + dy
        drawable.layer.move(left - drawable.margin_x, top - drawable.margin_y)
        if dx * dx + dy * dy < _MAX_SLIDE * _MAX_SLIDE:
            if dx > 0:
                left = old_left
            else:
                right = old_right
            if dy > 0:
                top = old_top
            else:
                bottom = old_bottom
        elif old_left != OFF_SCREEN:
            self.repaint(old_left, old_top, old_right, old_bottom)
        if left != OFF_SCREEN:
            self.repaint(left, top, right, bottom)

    def hide(self, drawable: Drawable) -> None:
        if drawable.left != OFF_SCREEN:
            self.place(drawable, OFF_SCREEN, OFF_SCREEN)

    def repaint_in_bands(self, left: int, top: int, right: int, bottom: int) -> None:
        """Paints a large box. The firmware mixes no sound until it has painted a whole band."""
        while top < bottom:
            self.repaint(left, top, right, min(top + _BAND_HEIGHT, bottom))
            top += _BAND_HEIGHT

    def repaint(self, left: int, top: int, right: int, bottom: int) -> None:
        """Paints a box. Each layer costs time for every pixel, so only those in it are used."""
        chosen = self._chosen
        count = 0
        for part in self._drawables:
            if part.right > left and part.left < right and part.bottom > top and part.top < bottom:
                chosen[count] = part.layer
                count += 1
        # After as many drawables as last time, the floor's layers are already in place.
        if count != self._floor_at:
            self._floor_at = count
            for layer in self._floor:
                chosen[count] = layer
                count += 1
        paint_in_field(self.display, left, top, right, bottom, chosen)


def paint_in_field(
    display: BusDisplay, left: int, top: int, right: int, bottom: int, layers: Layers
) -> None:
    """Paints whatever part of a box is within the outer wall."""
    if left < FIELD_LEFT:
        left = FIELD_LEFT
    if top < FIELD_TOP:
        top = FIELD_TOP
    if right > FIELD_RIGHT:
        right = FIELD_RIGHT
    if bottom > FIELD_BOTTOM:
        bottom = FIELD_BOTTOM
    if left < right and top < bottom:
        paint(display, left, top, right, bottom, layers)
