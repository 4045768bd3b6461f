"""A tank on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import EAST, HEADINGS, WEST, direction_of
from game.physics.tilemap import cell_at
from game.view.colours import display_colour, get_colour, set_colour, true_colour
from game.view.figure import Sprite
from game.view.geometry import left_for, top_for
from game.view.stage import MIRRORED

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.view.atlas import Atlas, Sheet
    from game.view.floor import Floor
    from game.view.painter import Painter

TANK_SIDE = 12
# Five cells cover an eighth of a turn. Quarter turns and mirrors give the other seven.
_POSES = 32
_POSES_AN_EIGHTH = 4
_POSES_A_QUARTER = 8
_HEADINGS_A_POSE = HEADINGS // _POSES
_WRECK_CELL = 5
_WRECKED = -1
# A sheet's colours.
OUTLINE = 1
MAIN_COLOUR = 2
_SHIELDED = display_colour(0xFFFFFF)
_CHARGING = display_colour(0xFF40F0)
_STUNNED = display_colour(0x40E8FF)
_BANKS_ONLY = display_colour(0xFFD028)
# A bit of the tick.
_BLINK = 4
# A ghost shows for this long at the start and after it fires.
_GLIMPSE_TICKS = 40


class TankSprite:
    def __init__(self, atlas: Atlas, sheet: Sheet, tank: Tank, floor: Floor) -> None:
        self._tank = tank
        self._floor = floor
        # Its own, since the outline changes.
        self._palette = bytearray(atlas.palette(sheet.colours_at))
        self.figure = Sprite(atlas, sheet, self._palette)
        self.colour = true_colour(get_colour(self._palette, MAIN_COLOUR))
        usual = get_colour(self._palette, OUTLINE)
        self._usual_outline = _BANKS_ONLY if tank.banks_needed else usual
        self._outline = usual
        self._pose = 0
        # Whether to point it out, as the one that a person drives.
        self.marked = False

    def draw(self, painter: Painter, tick: int) -> None:
        tank = self._tank
        figure = self.figure
        if tank.build.hidden and self._is_unseen(tick):
            painter.hide(figure)
            sideways = direction_of(tank.heading) in (EAST, WEST)
            self._floor.tread(painter, cell_at(tank.x, tank.y), sideways)
            return
        left = left_for(tank.x, TANK_SIDE)
        top = top_for(tank.y, TANK_SIDE)
        changed = left != figure.left or top != figure.top
        pose = (
            (tank.heading + _HEADINGS_A_POSE // 2) // _HEADINGS_A_POSE if tank.alive else _WRECKED
        )
        if pose != self._pose:
            self._pose = pose
            self._turn(pose)
            changed = True
        outline = self._usual_outline
        if tank.shield or self.marked:
            outline = _SHIELDED
        if tick & _BLINK and (tank.charged_at or tick < tank.stunned_until):
            outline = _CHARGING if tank.charged_at else _STUNNED
        if outline != self._outline:
            self._outline = outline
            set_colour(self._palette, OUTLINE, outline)
            changed = True
        if changed:
            painter.place(figure, left, top)

    def _is_unseen(self, tick: int) -> bool:
        tank = self._tank
        fired_at = tank.ready_at - tank.build.reload if tank.ready_at else 0
        return tank.alive and tick > fired_at + _GLIMPSE_TICKS and tick >= tank.stunned_until

    def _turn(self, pose: int) -> None:
        if pose == _WRECKED:
            self.figure.pose(_WRECK_CELL)
            return
        quarters = pose // _POSES_A_QUARTER
        cell = pose % _POSES_A_QUARTER
        if cell <= _POSES_AN_EIGHTH:
            self.figure.pose(cell, quarters % 4)
        else:
            # Short of the next quarter turn by as much as a cell is past upright.
            self.figure.pose(_POSES_A_QUARTER - cell, MIRRORED + (-quarters - 1) % 4)
