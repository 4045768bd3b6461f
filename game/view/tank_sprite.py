"""A tank on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import HEADINGS, direction_of
from game.physics.tilemap import cell_at
from game.view.colours import display_colour, get_colour, set_colour, true_colour
from game.view.geometry import left_for, top_for
from game.view.painter import Sprite
from game.view.stage import MIRRORED

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.floor import Floor
    from game.view.painter import Painter

TANK_SIDE = 12
# Five images cover an eighth of a turn. Quarter turns and mirrors give the other seven.
POSES = 32
_POSES_PER_EIGHTH = 4
_POSES_PER_QUARTER = 8
_HEADINGS_PER_POSE = HEADINGS // POSES
WRECK_IMAGE = 5
_WRECKED = -1
# These are indices into a tank's palette.
OUTLINE = 1
MAIN_COLOUR = 2
_SHIELDED = display_colour(0xFFFFFF)
_CHARGING = display_colour(0xFF40F0)
_STUNNED = display_colour(0x40E8FF)
_BANKS_ONLY = display_colour(0xFFD028)
_ARMOURED = display_colour(0x8890A0)
# This bit of the tick makes an outline blink.
BLINK = 4
# A ghost shows for this long at the start and after it fires.
_GLIMPSE_TICKS = 40


class TankSprite(Sprite):
    def __init__(
        self, atlas: Atlas, sheet: Sheet, painter: Painter, floor: Floor, world: World, tank: Tank
    ) -> None:
        # Each sprite has a palette of its own, since the outline changes.
        self._palette = bytearray(atlas.palette(sheet.colours_at))
        super().__init__(atlas, sheet, self._palette)
        self._painter = painter
        self._floor = floor
        self._world = world
        self._tank = tank
        self.colour = true_colour(get_colour(self._palette, MAIN_COLOUR))
        # A marked tank is pointed out as one that a human drives.
        self.marked = False
        self._outline = get_colour(self._palette, OUTLINE)
        self._usual_outline = _BANKS_ONLY if tank.banks_needed else self._outline
        self._armoured_outline = _BANKS_ONLY if tank.banks_needed else _ARMOURED
        self._pose = 0

    def repaint(self, colours: bytes) -> None:
        """Gives the tank another's colours, before it is first drawn."""
        self._palette[:] = colours
        self.colour = true_colour(get_colour(self._palette, MAIN_COLOUR))

    def draw(self) -> None:
        tank = self._tank
        tick = self._world.tick
        if tank.spec.hidden and _is_unseen(tank, tick):
            self._painter.hide(self)
            sideways = direction_of(tank.heading) % 2 == 1
            self._floor.tread(self._painter, cell_at(tank.x, tank.y), sideways)
            return
        left = left_for(tank.x, TANK_SIDE)
        top = top_for(tank.y, TANK_SIDE)
        changed = left != self.left or top != self.top
        pose = _WRECKED
        if tank.alive:
            pose = (tank.heading + _HEADINGS_PER_POSE // 2) // _HEADINGS_PER_POSE
        if pose != self._pose:
            self._pose = pose
            self._turn(pose)
            changed = True
        outline = self._armoured_outline if tank.armour else self._usual_outline
        if tank.shield or self.marked:
            outline = _SHIELDED
        if tick & BLINK and (tank.charged_at or tick < tank.stunned_until):
            outline = _CHARGING if tank.charged_at else _STUNNED
        if outline != self._outline:
            self._outline = outline
            set_colour(self._palette, OUTLINE, outline)
            changed = True
        if changed:
            self._painter.place(self, left, top)

    def _turn(self, pose: int) -> None:
        quarters = pose // _POSES_PER_QUARTER
        image = pose % _POSES_PER_QUARTER
        if pose == _WRECKED:
            self.pose(WRECK_IMAGE)
        elif image <= _POSES_PER_EIGHTH:
            self.pose(image, quarters % 4)
        else:
            # A mirrored image is as far short of the next quarter turn as it was past upright.
            self.pose(_POSES_PER_QUARTER - image, MIRRORED + (-quarters - 1) % 4)


def _is_unseen(tank: Tank, tick: int) -> bool:
    fired_at = tank.ready_at - tank.spec.reload if tank.ready_at else 0
    return tank.alive and tick > fired_at + _GLIMPSE_TICKS and tick >= tank.stunned_until
