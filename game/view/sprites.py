"""The tanks, sentries and crates on the screen."""

from __future__ import annotations

from micropython import const

from game.physics.headings import across, down
from game.rules.crate import FALLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette, TileGrid

    from game.rules.crate import Crate
    from game.rules.sentry import Sentry
    from game.rules.tank import Tank

_WRECK = const(32)
_WRECK_CELL = const(5)
_OUTLINE = const(1)
_SHIELDED = const(0xFFFFFF)
_CHARGING = const(0xFF40FF)
# From a centre in 256ths to the corner of a picture, rounded.
_TANK_CORNER = const(6 * 256 - 128)
_CORNER = const(5 * 256 - 128)
_CANOPY = const(6 * 256)
_PARACHUTE = const(8)
_GLIMPSE_TICKS = const(40)
_SIGHT = const(13 * 256)


class TankSprite:
    """It needs a palette of its own, so that a shield lights up this tank alone."""

    def __init__(self, tank: Tank, grid: TileGrid, palette: Palette) -> None:
        self.tank = tank
        self.grid = grid
        self.palette = palette
        self.colour = palette[2] or 0
        self.plain = self._outline = palette[_OUTLINE] or 0
        self._pose = -1
        self.marked = False
        # A dot ahead of a person's tank, since the picture shows only one heading in four.
        self.sight: TileGrid | None = None

    def draw(self, tick: int) -> None:
        tank = self.tank
        grid = self.grid
        if tank.kind.hidden:
            # It shows at the start, when it fires, and as a wreck.
            fired = tank.ready_at - tank.kind.reload if tank.ready_at else 0
            hidden = tank.alive and tick > fired + _GLIMPSE_TICKS
            if hidden != grid.hidden:
                grid.hidden = hidden
        grid.x = tank.x - _TANK_CORNER >> 8
        grid.y = tank.y - _TANK_CORNER >> 8
        pose = (tank.heading + 2 >> 2) & 31 if tank.alive else _WRECK
        if pose != self._pose:
            self._pose = pose
            self._turn(pose)
        outline = _SHIELDED if tank.shield or self.marked else self.plain
        if tank.charged_at and tick & 4:
            outline = _CHARGING
        if outline != self._outline:
            self.palette[_OUTLINE] = self._outline = outline
        if self.sight is not None:
            self.sight.x = tank.x + across(tank.heading, _SIGHT) >> 8 if tank.alive else -1
            self.sight.y = tank.y + down(tank.heading, _SIGHT) >> 8

    def _turn(self, pose: int) -> None:
        """Five pictures cover an eighth of a turn. Mirrors give the other seven."""
        grid = self.grid
        if pose == _WRECK:
            grid[0] = _WRECK_CELL
            return
        sideways = 4 < pose & 15 < 12
        leftwards = pose > 16
        downwards = 8 < pose < 24
        grid[0] = pose & 7 if pose & 7 <= 4 else 8 - (pose & 7)
        grid.transpose_xy = sideways
        grid.flip_x = not downwards if sideways else leftwards
        grid.flip_y = not leftwards if sideways else downwards


def draw_sentry(grid: TileGrid, sentry: Sentry) -> None:
    _place(grid, 3 - sentry.hits_left if sentry.hits_left else -1, sentry.x, sentry.y)


def draw_crate(grid: TileGrid, crate: Crate) -> None:
    state = crate.state
    cell = _PARACHUTE if state == FALLING else crate.item - 1 if state else -1
    _place(grid, cell, crate.x, crate.y - _CANOPY)


def _place(grid: TileGrid, cell: int, x: int, y: int) -> None:
    """A cell of -1 hides it. Setting a tile or `hidden` redraws it even if nothing changes."""
    if (cell < 0) != grid.hidden:
        grid.hidden = cell < 0
    if cell >= 0:
        if cell != grid[0]:
            grid[0] = cell
        grid.x = x - _CORNER >> 8
        grid.y = y - _CORNER >> 8
