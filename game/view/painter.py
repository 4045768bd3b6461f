"""Paints the arena: figures over the floor, a box at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.geometry import FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP
from game.view.stage import OFF_SCREEN, paint

if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from game.view.figure import Figure
    from game.view.stage import Layers

# A figure that has moved further than this is painted as two boxes, not one round both.
_LONGEST_SLIDE = 6


class Painter:
    def __init__(self, display: BusDisplay, figures: list[Figure], floor: Layers) -> None:
        """Both lists are topmost first."""
        self.display = display
        self._figures = figures
        self._floor = floor
        self.layers = [figure.layer for figure in figures] + list(floor)
        # The layers for one box. The floor is opaque, so whatever follows it is never looked at.
        self._chosen: list[Any] = list(self.layers)
        self._floor_at = len(figures)

    def place(self, figure: Figure, left: int, top: int) -> None:
        """Shows a figure there, as it looks now."""
        old_left = figure.left
        old_top = figure.top
        width = figure.width
        height = figure.height
        figure.left = left
        figure.top = top
        figure.right = left + width
        figure.bottom = top + height
        figure.layer.move(left - figure.margin_x, top - figure.margin_y)
        dx = left - old_left
        dy = top - old_top
        if -_LONGEST_SLIDE < dx < _LONGEST_SLIDE and -_LONGEST_SLIDE < dy < _LONGEST_SLIDE:
            if dx > 0:
                left = old_left
            if dy > 0:
                top = old_top
            width += dx if dx > 0 else -dx
            height += dy if dy > 0 else -dy
        else:
            self.repaint(old_left, old_top, old_left + width, old_top + height)
        self.repaint(left, top, left + width, top + height)

    def hide(self, figure: Figure) -> None:
        if figure.left != OFF_SCREEN:
            self.place(figure, OFF_SCREEN, OFF_SCREEN)

    def repaint(self, left: int, top: int, right: int, bottom: int) -> None:
        """Each layer costs time for every pixel, so it uses only those that touch the box."""
        if left < FIELD_LEFT:
            left = FIELD_LEFT
        if top < FIELD_TOP:
            top = FIELD_TOP
        if right > FIELD_RIGHT:
            right = FIELD_RIGHT
        if bottom > FIELD_BOTTOM:
            bottom = FIELD_BOTTOM
        if left >= right or top >= bottom:
            return
        chosen = self._chosen
        count = 0
        for one in self._figures:
            if one.right > left and one.left < right and one.bottom > top and one.top < bottom:
                chosen[count] = one.layer
                count += 1
        if count != self._floor_at:
            self._floor_at = count
            for layer in self._floor:
                chosen[count] = layer
                count += 1
        paint(self.display, left, top, right, bottom, chosen)

    def paint_with(self, layers: Layers, left: int, top: int, right: int, bottom: int) -> None:
        """Paints what is within the field of a box, from these layers."""
        left = left if left > FIELD_LEFT else FIELD_LEFT
        top = top if top > FIELD_TOP else FIELD_TOP
        right = right if right < FIELD_RIGHT else FIELD_RIGHT
        bottom = bottom if bottom < FIELD_BOTTOM else FIELD_BOTTOM
        if left < right and top < bottom:
            paint(self.display, left, top, right, bottom, layers)
