"""Sentries and crates on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PIXEL
from game.rules.crate import FALLING, LANDED
from game.rules.sentry import SENTRY_HITS
from game.rules.weapons import ITEMS
from game.view.figure import Sprite
from game.view.geometry import left_for, top_for

if TYPE_CHECKING:
    from game.rules.crate import Crate
    from game.rules.sentry import Sentry
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

_SENTRY_SIDE = 10
_CRATE_SIDE = 10
# How far the parachute rises above its crate.
_CANOPY = 6 * PIXEL


class SentrySprite:
    def __init__(self, atlas: Atlas, sheet: Sheet, sentry: Sentry) -> None:
        self.figure = Sprite(atlas, sheet)
        self._sentry = sentry
        self._hits_left = SENTRY_HITS

    def draw(self, painter: Painter, tick: int) -> None:
        sentry = self._sentry
        figure = self.figure
        left = left_for(sentry.x, _SENTRY_SIDE)
        top = top_for(sentry.y, _SENTRY_SIDE)
        if not sentry.in_play:
            painter.hide(figure)
        elif sentry.hits_left != self._hits_left:
            self._hits_left = sentry.hits_left
            figure.pose(SENTRY_HITS - sentry.hits_left)
            painter.place(figure, left, top)
        elif left != figure.left or top != figure.top:
            painter.place(figure, left, top)


class Crates:
    """Only one falls at a time, so they share a parachute."""

    def __init__(self, atlas: Atlas, items: Sheet, parachute: Sheet, crates: list[Crate]) -> None:
        self._crates = crates
        self.parachute = Sprite(atlas, parachute)
        self.boxes = [Sprite(atlas, items) for _ in crates]

    def draw(self, painter: Painter, tick: int) -> None:
        falling = None
        number = 0
        for crate in self._crates:
            box = self.boxes[number]
            number += 1
            if crate.state == LANDED:
                left = left_for(crate.x, _CRATE_SIDE)
                top = top_for(crate.y, _CRATE_SIDE)
                if left != box.left or top != box.top:
                    box.pose(ITEMS.index(crate.item))
                    painter.place(box, left, top)
            else:
                painter.hide(box)
                if crate.state == FALLING:
                    falling = crate
        parachute = self.parachute
        if falling is None:
            painter.hide(parachute)
            return
        left = left_for(falling.x, _CRATE_SIDE)
        top = top_for(falling.y - _CANOPY, _CRATE_SIDE)
        if left != parachute.left or top != parachute.top:
            painter.place(parachute, left, top)
