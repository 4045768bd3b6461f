"""What shows where a shot would go: a dot ahead of each person's tank, and the aiming line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import across, down
from game.physics.path import Path
from game.physics.units import PIXEL
from game.rules.triggers import next_bounce_limit, next_shot, predict_shot
from game.view.dots import Shape

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World
    from game.view.dots import Dots

LINE_DOTS = 7
_SIGHT_DISTANCE = 13 * PIXEL
_GREY_GAP = 12 * PIXEL
_RED_GAP = 18 * PIXEL
# Fewer than a shell's, since these dots lie over more layers.
_MAX_BOX_PIXELS = 20
# What a spot can be. The picture of a tank shows only one heading in four, so it needs a sight.
_HIDDEN = 0
_SIGHT = 1
_GREY = 2
_RED = 3
_SHAPES = {_SIGHT: Shape(cell=11, side=1), _GREY: Shape(cell=9, side=2), _RED: Shape(10, side=2)}


class AimPoint:
    """A place for a dot to follow."""

    def __init__(self) -> None:
        self.x = self.y = 0
        self.serial = _HIDDEN


class Aim:
    """The line follows the shells' own physics."""

    def __init__(self, world: World, humans: list[Tank], always: bool) -> None:
        """With `always`, one person alone has a line even without a laser."""
        self._world = world
        self._aimer = humans[0] if always and len(humans) == 1 else None
        self._sights = [(tank, AimPoint()) for tank in humans]
        self._line = [AimPoint() for _ in range(LINE_DOTS)]
        self._had_line = False
        self._path = Path()
        # A beam in flight, which the line trails behind.
        self.beam: Shell | None = None

    def spots(self) -> list[AimPoint]:
        return [spot for _, spot in self._sights] + self._line

    def attach(self, dots: Dots, first_dot: int) -> None:
        """From that one on, the dots must follow the `spots`."""
        self._dots = dots
        self._first_dot = first_dot
        self._with_line = dots.all[first_dot:]
        self._without_line = self._with_line[:-LINE_DOTS]

    def draw(self) -> None:
        for tank, spot in self._sights:
            heading = tank.heading
            spot.x = tank.x + across(heading, _SIGHT_DISTANCE)
            spot.y = tank.y + down(heading, _SIGHT_DISTANCE)
            spot.serial = _SIGHT if tank.alive else _HIDDEN
        has_line = self._lay_line(self._world)
        if self._had_line and not has_line:
            for spot in self._line:
                spot.serial = _HIDDEN
        shown = self._with_line if has_line or self._had_line else self._without_line
        self._dots.draw(self._first_dot, shown, _shape_spot, _MAX_BOX_PIXELS)
        self._had_line = has_line

    def _lay_line(self, world: World) -> bool:
        """Says whether there is one."""
        beam = self.beam
        if beam is not None and beam.flying and beam.shot.steps_per_tick > 1:
            for spot in self._line:
                if spot.serial == _GREY:
                    spot.serial = _HIDDEN
            # Each tick, the oldest dot moves up behind the beam.
            spot = self._line[world.tick % LINE_DOTS]
            spot.x = beam.x - beam.vx
            spot.y = beam.y - beam.vy
            spot.serial = _RED
            return True
        # There is one line. The last tank has it, so that a warning comes before the player's aim.
        has_laser_sight = None
        for tank in world.tanks:
            if tank.weapon is not None and tank.weapon.has_laser_sight and tank.alive:
                has_laser_sight = tank
        if has_laser_sight is not None:
            self._predict(has_laser_sight, world.tiles, _RED, _RED_GAP)
            return True
        if self._aimer is not None and self._aimer.alive:
            self._predict(self._aimer, world.tiles, _GREY, _GREY_GAP)
            return True
        return False

    def _predict(self, tank: Tank, tiles: bytearray, colour: int, gap: int) -> None:
        path = self._path
        predict_shot(path, tank, tank.heading, tiles)
        bounce_limit = next_bounce_limit(tank)
        stride = gap // next_shot(tank).speed
        steps = 0
        leg_ends = path.length
        for spot in self._line:
            steps += stride
            while steps > leg_ends and colour:
                path.next_leg(tiles)
                leg_ends = path.start + path.length
                if path.bounces > bounce_limit:
                    colour = _HIDDEN
            along = steps - path.start
            spot.x = path.x + path.vx * along
            spot.y = path.y + path.vy * along
            spot.serial = colour


def _shape_spot(dots: Dots, number: int, spot: AimPoint) -> None:
    dots.set_shape(number, _SHAPES[spot.serial])
