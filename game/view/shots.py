"""The shells on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.shells import MOST_SHELLS
from game.view.colours import display_colour
from game.view.looks import LOOKS, PLAIN_SHELL

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.view.dots import Dots
    from game.view.painter import Part

# A plain shell is a third of the way to white, so that even a dark tank's stand out.
_WHITE_THIRD = 0x555555
# Past this, two small boxes are quicker.
_LARGEST_BOX_PIXELS = 42


def show_shells(dots: Dots, tank_colours: list[int]) -> Part:
    """They have the first dots. `tank_colours` come from `shell_colour`."""
    own = dots.all[:MOST_SHELLS]

    def dress(number: int, shell: Shell) -> None:
        shape = LOOKS[shell.shot.name].shape
        dots.dress(number, shape)
        if shape is PLAIN_SHELL:
            dots.tint(number, tank_colours[shell.owner.number])

    while True:
        dots.draw(0, own, dress, _LARGEST_BOX_PIXELS)
        yield


def shell_colour(tank_colour: int) -> int:
    dimmed = sum((tank_colour >> shift & 0xFF) * 2 // 3 << shift for shift in (0, 8, 16))
    return display_colour(dimmed + _WHITE_THIRD)
