"""The sentries and the crates on the screen."""

from __future__ import annotations

from micropython import const

from game.rules.crate import FALLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from game.rules.crate import Crate
    from game.rules.sentry import Sentry

_GONE = const(-1)
_PARACHUTE = const(8)
# From a centre in 256ths to the corner of a 10 px picture, rounded.
_CORNER = const(5 * 256 - 128)
_CANOPY_PIXELS = const(6)


class Prop:
    def __init__(self, grid: TileGrid) -> None:
        self.grid = grid
        self._cell = _GONE
        grid.hidden = True

    def draw_sentry(self, sentry: Sentry) -> None:
        cell = 3 - sentry.hits_left if sentry.hits_left else _GONE
        if cell != self._cell:
            self._show(cell)
        self.grid.x = sentry.x - _CORNER >> 8
        self.grid.y = sentry.y - _CORNER >> 8

    def draw_crate(self, crate: Crate) -> None:
        state = crate.state
        cell = _PARACHUTE if state == FALLING else crate.item - 1 if state else _GONE
        if cell != self._cell or state == FALLING:
            if cell != self._cell:
                self._show(cell)
            self.grid.x = crate.x - _CORNER >> 8
            self.grid.y = (crate.y - _CORNER >> 8) - _CANOPY_PIXELS

    def _show(self, cell: int) -> None:
        self._cell = cell
        self.grid.hidden = cell == _GONE
        if cell != _GONE:
            self.grid[0] = cell
