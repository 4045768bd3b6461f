"""The shells on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.colours import display_colour, set_colour
from game.view.dots import hide_dot, move_dot
from game.view.geometry import left_for, top_for
from game.view.looks import LOOKS, PLAIN_SHELL

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.view.dots import Dot, Dots
    from game.view.painter import Painter

# The plain shell's colour that stands for its owner's.
_OWNER_COLOUR = 2
# It is a third of the way to white, so that even a dark tank's shells stand out.
_WHITE_THIRD = 0x555555


class Shots:
    """The first dots stand for the pool's shells, one for one."""

    def __init__(self, dots: Dots, shells: list[Shell], tank_colours: list[int]) -> None:
        self._dots = dots
        self._shells = shells
        self._colours = [display_colour(_paler(colour)) for colour in tank_colours]

    def draw(self, painter: Painter) -> None:
        dots = self._dots.all
        number = 0
        for shell in self._shells:
            dot = dots[number]
            number += 1
            if shell.flying:
                if shell.serial != dot.serial:
                    self._dress(painter, dot, shell)
                side = dot.side
                move_dot(painter, dot, left_for(shell.x, side), top_for(shell.y, side))
            elif dot.serial:
                dot.serial = 0
                hide_dot(painter, dot)

    def _dress(self, painter: Painter, dot: Dot, shell: Shell) -> None:
        shape = LOOKS[shell.shot.name].shape
        self._dots.dress(painter, dot, shape)
        dot.serial = shell.serial
        if shape is PLAIN_SHELL:
            set_colour(dot.palette, _OWNER_COLOUR, self._colours[shell.owner.number])


def _paler(colour: int) -> int:
    return sum((colour >> shift & 0xFF) * 2 // 3 << shift for shift in (0, 8, 16)) + _WHITE_THIRD
