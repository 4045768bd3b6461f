"""A dotted line: where a shot would go, by the shells' own physics, or where a beam has been."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid
from micropython import const

from game.physics.flight import launch
from game.physics.path import Path
from game.rules.kinds import LASER, SHOTS
from game.view.art import palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank

DOTS = const(12)
_LASER_GAP = const(13 * 256)
_SHELL_GAP = const(8 * 256)
_AWAY = const(-40)


class AimLine:
    def __init__(self, layers: Group) -> None:
        bitmap = Bitmap(2, 2, 2)
        self._pale = palette_of((0xA8B4C0,))
        self._red = palette_of((0xFF4848,))
        self._dots = [TileGrid(bitmap, pixel_shader=self._pale, y=_AWAY) for _ in range(DOTS)]
        # A hidden group costs the display almost nothing, unlike hidden sprites.
        self._group = Group()
        for dot in self._dots:
            self._group.append(dot)
        self._group.hidden = True
        layers.append(self._group)
        self._path = Path()
        self._next = self._gap = 0
        self._ink = self._pale
        self.shown = 0

    def aim(self, tank: Tank, tiles: bytearray) -> None:
        """Moves one dot into place. The line is laid afresh from the barrel each time round."""
        path = self._path
        if not self._next or not self._gap:
            laser = tank.weapon == LASER
            speed = SHOTS[LASER if laser else tank.kind.shot].speed
            self._gap = (_LASER_GAP if laser else _SHELL_GAP) // speed
            self._ink = self._red if laser else self._pale
            launch(path, tank.x, tank.y, tank.heading, speed)
            path.begin(tiles)
        steps = (self._next + 1) * self._gap
        while steps > path.start + path.length:
            path.next_leg(tiles)
        steps -= path.start
        if path.bounces > tank.kind.bounces and tank.weapon != LASER:
            self._place(0, _AWAY << 8)
        else:
            self._place(path.x + path.vx * steps, path.y + path.vy * steps)

    def trail(self, beam: Shell) -> None:
        self._gap = 0
        self._ink = self._red
        self._place(beam.x - beam.vx, beam.y - beam.vy)

    def wipe(self) -> None:
        """Takes away the oldest dot."""
        self._gap = 0
        self._dots[self._next].y = _AWAY
        self._next = (self._next + 1) % DOTS
        self.shown -= 1
        if not self.shown:
            self._group.hidden = True

    def _place(self, x: int, y: int) -> None:
        if not self.shown:
            self._group.hidden = False
        self.shown = DOTS
        dot = self._dots[self._next]
        dot.x = x - 128 >> 8
        dot.y = y - 128 >> 8
        if dot.pixel_shader is not self._ink:
            dot.pixel_shader = self._ink
        self._next = (self._next + 1) % DOTS
