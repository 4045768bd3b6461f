"""What shows where a shot would go: a dot ahead of each person's tank, and the aiming line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import across, down
from game.physics.path import Path
from game.physics.units import PIXEL
from game.rules.triggers import foretell, next_bounce_limit, next_shot
from game.view.dots import Shape, hide_dot, move_dot
from game.view.geometry import left_for, top_for

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World
    from game.view.dots import Dot, Dots
    from game.view.painter import Painter

MOST_PEOPLE = 2
LINE_DOTS = 7
# The picture of a tank shows only one heading in four.
_SIGHT = Shape(cell=11, side=1)
_SIGHT_DISTANCE = 13 * PIXEL
_GREY = Shape(cell=9, side=2)
_RED = Shape(cell=10, side=2)
_GREY_GAP = 12 * PIXEL
_RED_GAP = 18 * PIXEL


class Aim:
    """It has the last of the dots. The line follows the shells' own physics."""

    def __init__(self, painter: Painter, dots: Dots, people: list[Tank], always: bool) -> None:
        """With `always`, one person alone has a line even without a laser."""
        self._dots = dots
        self._people = people
        self._aimer = people[0] if always and len(people) == 1 else None
        self._sights = dots.all[-MOST_PEOPLE - LINE_DOTS :][: min(len(people), MOST_PEOPLE)]
        self._line = dots.all[-LINE_DOTS:]
        for dot in self._sights:
            dots.dress(painter, dot, _SIGHT)
        self._path = Path()
        # None while the line is hidden.
        self._shape: Shape | None = None
        # A beam in flight, which the line trails behind.
        self.beam: Shell | None = None

    def draw(self, painter: Painter, world: World) -> None:
        number = 0
        for dot in self._sights:
            _draw_sight(painter, dot, self._people[number])
            number += 1
        beam = self.beam
        if beam is not None and beam.flying and beam.shot.pace > 1:
            self._dress(painter, _RED)
            self._draw_trail(painter, beam, world.tick)
            return
        for tank in world.tanks:
            if tank.weapon is not None and tank.weapon.sighted and tank.alive:
                self._dress(painter, _RED)
                self._draw_line(painter, tank, world.tiles, _RED_GAP)
                return
        if self._aimer is not None and self._aimer.alive:
            self._dress(painter, _GREY)
            self._draw_line(painter, self._aimer, world.tiles, _GREY_GAP)
        elif self._shape is not None:
            self._shape = None
            for dot in self._line:
                hide_dot(painter, dot)

    def _dress(self, painter: Painter, shape: Shape) -> None:
        if shape is not self._shape:
            self._shape = shape
            for dot in self._line:
                self._dots.dress(painter, dot, shape)

    def _draw_line(self, painter: Painter, tank: Tank, tiles: bytearray, gap: int) -> None:
        path = self._path
        foretell(path, tank, tank.heading, tiles)
        bounce_limit = next_bounce_limit(tank)
        stride = gap // next_shot(tank).speed
        steps = 0
        for dot in self._line:
            steps += stride
            while steps > path.start + path.length and path.bounces <= bounce_limit:
                path.next_leg(tiles)
            if path.bounces > bounce_limit:
                hide_dot(painter, dot)
            else:
                along = steps - path.start
                x = path.x + path.vx * along
                y = path.y + path.vy * along
                move_dot(painter, dot, left_for(x, dot.side), top_for(y, dot.side))

    def _draw_trail(self, painter: Painter, beam: Shell, tick: int) -> None:
        """Each tick, the oldest dot moves up behind the beam."""
        newest = self._line[tick % LINE_DOTS]
        for dot in self._line:
            if dot is newest:
                x = beam.x - beam.vx
                y = beam.y - beam.vy
                move_dot(painter, dot, left_for(x, dot.side), top_for(y, dot.side))
            else:
                move_dot(painter, dot, dot.left, dot.top)


def _draw_sight(painter: Painter, dot: Dot, tank: Tank) -> None:
    if tank.alive:
        heading = tank.heading
        x = tank.x + across(heading, _SIGHT_DISTANCE)
        y = tank.y + down(heading, _SIGHT_DISTANCE)
        move_dot(painter, dot, left_for(x, 1), top_for(y, 1))
    else:
        hide_dot(painter, dot)
