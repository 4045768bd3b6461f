"""The tanks, sentries and crates on the screen."""

from __future__ import annotations

from displayio import Bitmap
from micropython import const

from game.physics import across, down
from game.rules.props import FALLING, Crate
from game.view import palette_of, sprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from displayio import TileGrid

    from game.modes import Match
    from game.rules.props import Sentry
    from game.rules.tank import Tank

_NONE = const(-1)
_WRECK = const(32)
_WRECK_CELL = const(5)
_PARACHUTE = const(0)
_SHIELDED = const(0xFFFFFF)
_CHARGING = const(0xFF40FF)
# From a centre in 256ths to the corner of a picture, rounded.
_TANK_CORNER = const(6 * 256 - 128)
_CORNER = const(5 * 256 - 128)
_CANOPY = const(6 * 256)
# How long a ghost shows itself.
_LOOK_TICKS = const(40)
_SIGHT = const(13 * 256)
_TANK_US = const(1150)
_CRATE_US = const(1150)
_SENTRY_US = const(800)


class Prop:
    """A sentry or a crate."""

    def __init__(self, thing: Crate | Sentry, grid: TileGrid) -> None:
        self.thing = thing
        self.grid = grid
        self.pose = self.place = -2

    def draw(self, match: Match) -> int:
        """Returns how long the display will take over it."""
        thing = self.thing
        y = thing.y
        if isinstance(thing, Crate):
            pose = _PARACHUTE if thing.state == FALLING else thing.item if thing.state else _NONE
            y -= _CANOPY
        else:
            pose = 3 - thing.hits_left if thing.hits_left else _NONE
        x = thing.x - _CORNER >> 8
        y = y - _CORNER >> 8
        grid = self.grid
        if pose != self.pose:
            self.pose = pose
            grid.hidden = pose == _NONE
            grid[0] = max(pose, 0)
        elif x + (y << 8) == self.place:
            return 0
        self.place = x + (y << 8)
        grid.x = x
        grid.y = y
        return _CRATE_US if grid.tile_height > 10 else _SENTRY_US


class TankSprite:
    def __init__(self) -> None:
        self.grid = sprite((Bitmap(72, 12, 16), palette_of((0,))), 12, 12)
        self.name = ""

    def show(self, tank: Tank) -> None:
        self.tank = tank
        grid: Any = self.grid
        if tank.kind.name != self.name:
            from game.view.art import load

            self.name = tank.kind.name
            palette = grid.pixel_shader = load("tanks/" + self.name, grid.bitmap)[1]
            palette.make_transparent(0)
            self.colour = palette[2] or 0
            self.normal = palette[1] or 0
        self.pose = self.place = self.outline = _NONE
        self.marked = self.unseen = grid.hidden = False
        # A dot ahead of a person's tank, since the picture shows only one heading in four.
        self.sight: TileGrid | None = None

    def draw(self, match: Match) -> int:
        """Returns how long the display will take over it."""
        tank = self.tank
        grid = self.grid
        if tank.kind.hidden:
            # It shows at the start, when it fires, and as a wreck.
            since = tank.ready_at - tank.kind.reload if tank.ready_at else 0
            hidden = tank.alive and match.world.tick > since + _LOOK_TICKS
            if hidden != self.unseen:
                grid.hidden = self.unseen = hidden
        outline = _SHIELDED if tank.shield or self.marked else self.normal
        if tank.charged_at and match.world.tick & 4:
            outline = _CHARGING
        x = tank.x - _TANK_CORNER >> 8
        y = tank.y - _TANK_CORNER >> 8
        heading = tank.heading if tank.alive else _NONE
        place = x + (y << 8) + (heading << 16)
        if outline != self.outline:
            self.outline = outline
            palette: Any = grid.pixel_shader
            palette[1] = outline
        elif place == self.place:
            return 0
        self.place = place
        grid.x = x
        grid.y = y
        pose = (heading + 2 >> 2) & 31 if heading >= 0 else _WRECK
        if pose != self.pose:
            self.pose = pose
            self.turn(pose)
        if self.sight is not None:
            self.sight.x = (x + 6 << 8) + across(heading, _SIGHT) >> 8 if heading >= 0 else -1
            self.sight.y = (y + 6 << 8) + down(heading, _SIGHT) >> 8
        return _TANK_US

    def turn(self, pose: int) -> None:
        """Five pictures cover an eighth of a turn. Mirrors give the other seven."""
        grid = self.grid
        if pose == _WRECK:
            grid[0] = _WRECK_CELL
            return
        sideways = 4 < pose & 15 < 12
        left = pose > 16
        down = 8 < pose < 24
        grid[0] = pose & 7 if pose & 7 <= 4 else 8 - (pose & 7)
        grid.transpose_xy = sideways
        grid.flip_x = not down if sideways else left
        grid.flip_y = not left if sideways else down
