"""Shows where a shot would go: a sight ahead of each human's tank, and the aiming line."""

# compiler: set-up dots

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
    from game.view.dots import Dots, Styler

LINE_DOTS = 7
_SIGHT_DISTANCE = 13 * PIXEL
AIM_GAP = 12 * PIXEL
_LASER_GAP = 18 * PIXEL
# This limit is lower than the shells', since these dots lie over more layers.
_MAX_BOX_PIXELS = 14
# These are the kinds of point. A tank needs a sight, as its sprite shows one heading in four.
_HIDDEN = 0
_SIGHT = 1
_LINE = 2
_WARNING = 3
# A point behind a beam has this plus the beam's serial, and looks like the beam.
_BEAM = 4
LINE_SHAPE = Shape(9, side=2)
_SHAPES = {_SIGHT: Shape(11, side=1), _LINE: LINE_SHAPE, _WARNING: Shape(10, side=2)}


class AimPoint:
    """A position for a dot to follow. Its `serial` is its kind."""

    def __init__(self) -> None:
        self.x = self.y = 0
        self.serial = _HIDDEN


class Aim:
    """The line follows the shells' own physics."""

    def __init__(self, world: World, humans: list[Tank], always: bool) -> None:
        """With `always`, a lone human has a line even without a laser."""
        self._world = world
        self.you = humans[0] if len(humans) == 1 else None
        # This tank has a line even without a laser.
        self.aimer = self.you if always else None
        self._sights = [(tank, AimPoint()) for tank in humans]
        self._line = [AimPoint() for _ in range(LINE_DOTS)]
        self._had_line = False
        self._path = Path(world.tiles)
        # While this beam is in flight, the line trails behind it.
        self.beam: Shell | None = None

    def points(self) -> list[AimPoint]:
        return [point for _, point in self._sights] + self._line

    def attach(self, dots: Dots, first_dot: int, style_shell: Styler) -> None:
        """The dots from `first_dot` on must follow the `points`."""
        self._dots = dots
        self._first_dot = first_dot
        self._style_shell = style_shell
        # The method is bound now, since that allocates.
        self._styler = self._style
        self._with_line = dots.all[first_dot:]
        self._without_line = self._with_line[:-LINE_DOTS]

    def draw(self) -> None:
        for tank, point in self._sights:
            heading = tank.heading
            point.x = tank.x + across(heading, _SIGHT_DISTANCE)
            point.y = tank.y + down(heading, _SIGHT_DISTANCE)
            point.serial = _SIGHT if tank.alive else _HIDDEN
        has_line = self._lay_line(self._world)
        if self._had_line and not has_line:
            for point in self._line:
                point.serial = _HIDDEN
        shown = self._with_line if has_line or self._had_line else self._without_line
        self._dots.draw(self._first_dot, shown, self._styler, _MAX_BOX_PIXELS)
        self._had_line = has_line

    def _lay_line(self, world: World) -> bool:
        """Places the line's points, and returns whether there is a line."""
        beam = self.beam
        if beam is not None and beam.flying and beam.shot.steps_per_tick > 1:
            serial = _BEAM + beam.serial
            for point in self._line:
                if point.serial != serial:
                    point.serial = _HIDDEN
            # Each tick, the oldest dot moves up behind the beam.
            point = self._line[world.tick % LINE_DOTS]
            point.x = beam.x - beam.vx
            point.y = beam.y - beam.vy
            point.serial = serial
            return True
        # There is only one line. The last tank gets it, so a warning outranks the player's aim.
        sighted = None
        for tank in world.tanks:
            if tank.weapon is not None and tank.weapon.has_laser_sight and tank.alive:
                sighted = tank
        if sighted is not None:
            self._predict(sighted, _LINE if sighted is self.you else _WARNING, _LASER_GAP)
            return True
        if self.aimer is not None and self.aimer.alive:
            self._predict(self.aimer, _LINE, AIM_GAP)
            return True
        return False

    def _predict(self, tank: Tank, kind: int, gap: int) -> None:
        path = self._path
        predict_shot(path, tank, tank.heading)
        bounce_limit = next_bounce_limit(tank)
        stride = gap // next_shot(tank).speed
        steps = 0
        leg_ends = path.length
        for point in self._line:
            steps += stride
            while steps > leg_ends and kind:
                path.next_leg()
                leg_ends = path.start + path.length
                if path.bounces > bounce_limit:
                    kind = _HIDDEN
            along = steps - path.start
            point.x = path.x + path.vx * along
            point.y = path.y + path.vy * along
            point.serial = kind

    def _style(self, dots: Dots, number: int, point: AimPoint) -> None:
        if point.serial < _BEAM:
            dots.set_shape(number, _SHAPES[point.serial])
        else:
            self._style_shell(dots, number, self.beam)
