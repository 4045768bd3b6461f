"""The shells on the screen, and how each kind of shot looks and sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.rules.shells import MAX_SHELLS
from game.view.colours import display_colour
from game.view.dots import Shape

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.view.dots import Dots

# A plain shell is a third of the way to white, so that even a dark tank's stand out.
_WHITE_THIRD = 0x555555
# Past this area, two small boxes are quicker to paint than one.
_MAX_BOX_PIXELS = 42


class ShotStyle:
    """`sound` is one of `cues`."""

    def __init__(self, shape: Shape, sound: int) -> None:
        self.shape = shape
        self.sound = sound


# A plain shell takes its owner's colour.
PLAIN_SHELL = Shape(cell=0, side=3)
_PELLET = Shape(cell=4, side=2)
_BOMB = Shape(cell=3, side=4)

# The key is the shot's name. An item's picture is the cell of items.txt at its place in ITEMS.
SHOT_STYLES = {
    "shell": ShotStyle(PLAIN_SHELL, cues.SHOT),
    "rocket": ShotStyle(Shape(cell=1, side=3), cues.ROCKET),
    "laser": ShotStyle(Shape(cell=2, side=2), cues.LASER),
    "frag": ShotStyle(_BOMB, cues.FRAG),
    "bullet": ShotStyle(_PELLET, cues.GATLING),
    "homing": ShotStyle(Shape(cell=5, side=3), cues.HOMING),
    "steered": ShotStyle(Shape(cell=6, side=3), cues.STEERED),
    "ray": ShotStyle(Shape(cell=7, side=4), cues.RAY),
    "fragment": ShotStyle(Shape(cell=8, side=2), cues.BURST),
    "echo": ShotStyle(_PELLET, cues.SPLIT),
    "orb": ShotStyle(_BOMB, cues.FRAG),
}


class ShellsView:
    """The shells have the first of the dots."""

    def __init__(self, dots: Dots, tank_colours: list[int]) -> None:
        self._dots = dots
        self._own = dots.all[:MAX_SHELLS]
        self._colours = [_shell_colour(colour) for colour in tank_colours]
        # The method is bound now, since that allocates.
        self._styler = self._style

    def draw(self) -> None:
        self._dots.draw(0, self._own, self._styler, _MAX_BOX_PIXELS)

    def _style(self, dots: Dots, number: int, shell: Shell) -> None:
        shape = SHOT_STYLES[shell.shot.name].shape
        dots.set_shape(number, shape)
        if shape is PLAIN_SHELL:
            dots.tint(number, self._colours[shell.owner.number])


def _shell_colour(tank_colour: int) -> int:
    dimmed = sum((tank_colour >> shift & 0xFF) * 2 // 3 << shift for shift in (0, 8, 16))
    return display_colour(dimmed + _WHITE_THIRD)
