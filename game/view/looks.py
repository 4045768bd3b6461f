"""How each shot looks and sounds. What it does is in `game.rules.weapons`."""

from game.assets import cues
from game.view.dots import Shape


class Look:
    """`sound` is one of `cues`."""

    def __init__(self, shape: Shape, sound: int) -> None:
        self.shape = shape
        self.sound = sound


# It takes its owner's colour.
PLAIN_SHELL = Shape(cell=0, side=3)
_PELLET = Shape(cell=4, side=2)
_BOMB = Shape(cell=3, side=4)

# By the shot's name. An item's picture is the cell of items.txt at its place in ITEMS.
LOOKS = {
    "shell": Look(PLAIN_SHELL, cues.SHOT),
    "rocket": Look(Shape(cell=1, side=3), cues.ROCKET),
    "laser": Look(Shape(cell=2, side=2), cues.LASER),
    "frag": Look(_BOMB, cues.FRAG),
    "bullet": Look(_PELLET, cues.GATLING),
    "homing": Look(Shape(cell=5, side=3), cues.HOMING),
    "steered": Look(Shape(cell=6, side=3), cues.STEERED),
    "ray": Look(Shape(cell=7, side=4), cues.RAY),
    "fragment": Look(Shape(cell=8, side=2), cues.BURST),
    "echo": Look(_PELLET, cues.SPLIT),
    "orb": Look(_BOMB, cues.FRAG),
}
