"""The shells on the screen. A vectorio rectangle is the cheapest thing to move."""

from __future__ import annotations

from displayio import Group
from micropython import const
from vectorio import Rectangle

from game.rules.kinds import LASER, RAY
from game.rules.shells import POOL_SIZE
from game.view.art import palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.shell import Shell

# By kind of shot. A plain shell is instead a pale tint of its tank.
_COLOURS = (0, 0xFFB040, 0xFF6060, 0xFF9420, 0xFFE860, 0x68FF70, 0xD090FF, 0xFF68FF, 0xFFC080)
_SIZES = b"\2\3\2\4\2\3\3\4\2"
_MOST_TANKS = const(6)


class ShellDots:
    def __init__(self, layers: Group) -> None:
        self._palette = palette_of(_COLOURS + (0,) * _MOST_TANKS)
        self._serials = [0] * POOL_SIZE
        self._dots = [
            Rectangle(pixel_shader=self._palette, width=2, height=2, x=0, y=0)
            for _ in range(POOL_SIZE)
        ]
        for dot in self._dots:
            dot.hidden = True
            layers.append(dot)
        # A laser or a ray in flight, which leaves a trail.
        self.beam: Shell | None = None

    def reset(self, tank_colours: list[int]) -> None:
        for number, colour in enumerate(tank_colours):
            self._palette[len(_COLOURS) + number] = (colour >> 1 & 0x7F7F7F) + 0x808080
        for slot, dot in enumerate(self._dots):
            dot.hidden = True
            self._serials[slot] = 0
        self.beam = None

    def draw(self, pool: list[Shell]) -> None:
        serials = self._serials
        slot = 0
        for dot in self._dots:
            shell = pool[slot]
            if shell.flying:
                if shell.serial != serials[slot]:
                    serials[slot] = shell.serial
                    self._dress(dot, shell)
                dot.x = shell.x - 128 >> 8
                dot.y = shell.y - 128 >> 8
            elif serials[slot]:
                serials[slot] = 0
                dot.hidden = True
            slot += 1

    def _dress(self, dot: Rectangle, shell: Shell) -> None:
        kind = shell.kind
        dot.width = dot.height = _SIZES[kind]
        dot.color_index = kind or len(_COLOURS) + shell.owner.number
        dot.hidden = False
        # The first leg of a move is redrawn end to end, so the shorter one goes first.
        if abs((shell.y >> 8) - dot.y) < abs((shell.x >> 8) - dot.x):
            dot.y = shell.y - 128 >> 8
        if kind == LASER or kind == RAY:
            self.beam = shell
