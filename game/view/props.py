"""Sentries and crates on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PIXEL
from game.rules.crate import FALLING, LANDED
from game.rules.sentry import SENTRY_HITS
from game.rules.weapons import ITEMS
from game.view.geometry import left_for, top_for
from game.view.painter import Sprite
from game.view.stage import OFF_SCREEN

if TYPE_CHECKING:
    from game.rules.crate import Crate
    from game.rules.sentry import Sentry
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Painter

_SENTRY_SIDE = 10
CRATE_SIDE = 10
# The parachute rises this far above its crate.
CANOPY = 6 * PIXEL


class SentrySprite(Sprite):
    def __init__(self, atlas: Atlas, sheet: Sheet, painter: Painter, sentry: Sentry) -> None:
        super().__init__(atlas, sheet)
        self._painter = painter
        self._sentry = sentry
        self._hits_left = SENTRY_HITS

    def draw(self) -> None:
        sentry = self._sentry
        if not sentry.in_play:
            self._painter.hide(self)
            return
        left = left_for(sentry.x, _SENTRY_SIDE)
        top = top_for(sentry.y, _SENTRY_SIDE)
        if sentry.hits_left != self._hits_left:
            self._hits_left = sentry.hits_left
            self.pose(SENTRY_HITS - sentry.hits_left)
        elif left == self.left and top == self.top:
            return
        self._painter.place(self, left, top)


class CrateSprite(Sprite):
    """The sprite is seen only once its crate has landed."""

    def __init__(self, atlas: Atlas, sheet: Sheet, painter: Painter, crate: Crate) -> None:
        super().__init__(atlas, sheet)
        self._painter = painter
        self._crate = crate

    def draw(self) -> None:
        crate = self._crate
        is_shown = self.left != OFF_SCREEN
        if crate.state != LANDED:
            if is_shown:
                self._painter.hide(self)
        elif not is_shown:
            self.pose(ITEMS.index(crate.item))
            self._painter.place(self, left_for(crate.x, CRATE_SIDE), top_for(crate.y, CRATE_SIDE))


class ParachuteSprite(Sprite):
    """Only one crate falls at a time, so the crates share one parachute."""

    def __init__(self, atlas: Atlas, painter: Painter, crates: list[Crate]) -> None:
        super().__init__(atlas, atlas.frames("parachute"))
        self._painter = painter
        self._crates = crates

    def draw(self) -> None:
        left = top = OFF_SCREEN
        for crate in self._crates:
            if crate.state == FALLING:
                left = left_for(crate.x, CRATE_SIDE)
                top = top_for(crate.y - CANOPY, CRATE_SIDE)
        if top != self.top:
            self._painter.place(self, left, top)
