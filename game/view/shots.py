"""The shells on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.colours import display_colour
from game.view.looks import LOOKS, PLAIN_SHELL

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.view.dots import Dots
    from game.view.painter import Part

# A plain shell is a third of the way to white, so that even a dark tank's stand out.
_WHITE_THIRD = 0x555555


class Shots:
    """The first dots stand for the pool's shells, one for one."""

    def __init__(self, dots: Dots, shells: list[Shell], tank_colours: list[int]) -> None:
        self._dots = dots
        self._colours = [display_colour(_paler(colour)) for colour in tank_colours]
        dress = self._dress
        self.parts: list[Part] = [
            dots.follow(number, shell, dress) for number, shell in enumerate(shells)
        ]

    def _dress(self, number: int, shell: Shell) -> int:
        shape = LOOKS[shell.shot.name].shape
        side = self._dots.dress(number, shape)
        if shape is PLAIN_SHELL:
            self._dots.tint(number, self._colours[shell.owner.number])
        return side


def _paler(colour: int) -> int:
    return sum((colour >> shift & 0xFF) * 2 // 3 << shift for shift in (0, 8, 16)) + _WHITE_THIRD
