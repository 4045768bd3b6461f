"""The shells on the screen, and how each kind of shot looks and sounds."""

# compiler: set-up dots

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.view.colours import display_colour
from game.view.dots import Shape

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.view.dots import Dots

# Against a lone human or a pair, all other tanks' shots have this rim.
_HOSTILE = 0xFF5838
_WHITE = 0xFFFF
# Past this area, two small boxes are quicker to paint than one.
_MAX_BOX_PIXELS = 30


class ShotStyle:
    """`sound` is one of `cues`."""

    def __init__(self, shape: Shape, sound: int) -> None:
        self.shape = shape
        self.sound = sound


_PELLET = Shape(image=4, side=2)
_BOMB = Shape(image=3, side=4)

# The key is the shot's name. An item's picture is the image of items.txt at its place in ITEMS.
SHOT_STYLES = {
    "shell": ShotStyle(Shape(image=0, side=3), cues.SHOT),
    "rocket": ShotStyle(Shape(image=1, side=3), cues.ROCKET),
    "laser": ShotStyle(Shape(image=2, side=2), cues.LASER),
    "frag": ShotStyle(_BOMB, cues.FRAG),
    "bullet": ShotStyle(_PELLET, cues.GATLING),
    "homing": ShotStyle(Shape(image=5, side=3), cues.HOMING),
    "steered": ShotStyle(Shape(image=6, side=3), cues.STEERED),
    "ray": ShotStyle(Shape(image=7, side=4), cues.RAY),
    "fragment": ShotStyle(Shape(image=8, side=2), cues.BURST),
    "echo": ShotStyle(_PELLET, cues.SPLIT),
    "orb": ShotStyle(_BOMB, cues.FRAG),
}


class ShellsView:
    """A shot's rim says whose it is, and a white core says that it can kill you."""

    def __init__(
        self,
        dots: Dots,
        shells: int,
        tank_colours: list[int],
        friends: list[Tank],
        you: Tank | None,
    ) -> None:
        """The first of the dots are the `shells`. The shots of `friends` have their tanks' colours.

        `you` is the lone human's tank, if any.
        """
        self._dots = dots
        self._own = dots.all[:shells]
        self._you = you
        self._rims = [display_colour(_HOSTILE)] * len(tank_colours)
        for tank in friends:
            self._rims[tank.number] = display_colour(tank_colours[tank.number])
        # The method is bound now, since that allocates.
        self.styler = self._style

    def draw(self) -> None:
        self._dots.draw(0, self._own, self.styler, _MAX_BOX_PIXELS)

    def _style(self, dots: Dots, number: int, shell: Shell) -> None:
        owner = shell.owner
        rim = self._rims[owner.number]
        is_harmless = owner is self._you and shell.shot.spares_owner
        dots.set_shape(number, SHOT_STYLES[shell.shot.name].shape)
        dots.tint(number, rim if is_harmless else _WHITE, rim)
