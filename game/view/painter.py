"""Paints the arena: figures over the floor, a box at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.figure import BOTTOM, LAYER, LEFT, RIGHT, TOP
from game.view.geometry import FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP
from game.view.stage import OFF_SCREEN, paint

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from busdisplay import BusDisplay

    from game.view.figure import Figure
    from game.view.stage import Layers

    # An endless generator, each turn of which brings one thing on the screen up to date. What it
    # last showed is in its locals, which the board reads several times quicker than attributes.
    # Only the first turn may allocate.
    Part = Iterator[None]

# A figure that has moved further than this is painted as two boxes, not one round both.
_LONGEST_SLIDE = 6
_MOST_BUSTLE = 5


class Painter:
    def __init__(self, display: BusDisplay, figures: list[Figure], floor: Layers) -> None:
        """Both lists are topmost first."""
        self.display = display
        self._boxes = [figure.box for figure in figures]
        self._floor = floor
        # The layers for one box. The floor is opaque, so whatever follows it is never looked at.
        self._chosen = self.all_layers()
        self._floor_at = len(figures)
        # The figures placed in this frame, and the events that led up to it.
        self.bustle = 0

    def is_quiet(self) -> bool:
        """Whether there is time in this frame for something that is only decoration."""
        return self.bustle <= _MOST_BUSTLE

    def add(self, figure: Figure) -> None:
        """On top of the others."""
        self._boxes.insert(0, figure.box)
        self._chosen = self.all_layers()
        self._floor_at = len(self._boxes)

    def all_layers(self) -> list[Any]:
        return [box[LAYER] for box in self._boxes] + list(self._floor)

    def place(self, figure: Figure, left: int, top: int) -> None:
        """Shows a figure there, as it looks now."""
        self.bustle += 1
        box = figure.box
        old_left, old_top, old_right, old_bottom, layer = box
        dx = left - old_left
        dy = top - old_top
        box[LEFT] = left
        box[TOP] = top
        right = box[RIGHT] = old_right + dx
        bottom = box[BOTTOM] = old_bottom + dy
        layer.move(left - figure.margin_x, top - figure.margin_y)
        if -_LONGEST_SLIDE < dx < _LONGEST_SLIDE and -_LONGEST_SLIDE < dy < _LONGEST_SLIDE:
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

    def hide(self, figure: Figure) -> None:
        if figure.box[LEFT] != OFF_SCREEN:
            self.place(figure, OFF_SCREEN, OFF_SCREEN)

    def repaint(self, left: int, top: int, right: int, bottom: int) -> None:
        """Each layer costs time for every pixel, so it uses only those that touch the box."""
        chosen = self._chosen
        count = 0
        for its_left, its_top, its_right, its_bottom, layer in self._boxes:
            if its_right > left and its_left < right and its_bottom > top and its_top < bottom:
                chosen[count] = layer
                count += 1
        # After as many figures as last time, the floor's layers are already in place.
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
