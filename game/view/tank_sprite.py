"""One tank on the screen."""

from __future__ import annotations

from micropython import const

from game.view.art import Sheet, palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.tank import Tank

_WRECK = const(32)
_WRECK_CELL = const(5)
_OUTLINE = const(1)
_SHIELDED = const(0xFFFFFF)
_CHARGING = const(0xFF40FF)
# From a centre in 256ths to the sprite's corner, rounded.
_CORNER = const(6 * 256 - 128)
_GLIMPSE_TICKS = const(40)


class TankSprite:
    def __init__(self, sheet: Sheet, tank: Tank) -> None:
        self.tank = tank
        self.colour = sheet.colours[2]
        self.grid = sheet.grid(12, 12)
        # Its own, so that a shield lights up this tank alone.
        self._palette = self.grid.pixel_shader = palette_of(sheet.colours, False)
        self._plain = self._outline = sheet.colours[_OUTLINE]
        self._pose = -1
        self.marked = self.unseen = False

    def draw(self, tick: int) -> None:
        tank = self.tank
        grid = self.grid
        if tank.kind.hidden:
            # It shows at the start, when it fires, and as a wreck.
            fired = tank.ready_at - tank.kind.reload if tank.ready_at else 0
            unseen = tank.alive and tick > fired + _GLIMPSE_TICKS
            if unseen != self.unseen:
                grid.hidden = self.unseen = unseen
        grid.x = tank.x - _CORNER >> 8
        grid.y = tank.y - _CORNER >> 8
        pose = (tank.heading + 2 >> 2) & 31 if tank.alive else _WRECK
        if pose != self._pose:
            self._pose = pose
            self._turn(pose)
        outline = _SHIELDED if tank.shield or self.marked else self._plain
        if tank.charged_at and tick & 4:
            outline = _CHARGING
        if outline != self._outline:
            self._palette[_OUTLINE] = self._outline = outline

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
