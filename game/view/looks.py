"""How each shot looks and sounds. What it does is in `game.rules.weapons`."""

from game.view.dots import Shape


class Look:
    """`sound` is a line of effects.txt."""

    def __init__(self, shape: Shape, sound: str) -> None:
        self.shape = shape
        self.sound = sound


# It takes its owner's colour.
PLAIN_SHELL = Shape(cell=0, side=3)
_PELLET = Shape(cell=4, side=2)
_BOMB = Shape(cell=3, side=4)

# By the shot's name. An item's picture is the cell of items.txt at its place in ITEMS.
LOOKS = {
    "shell": Look(PLAIN_SHELL, "shot"),
    "rocket": Look(Shape(cell=1, side=3), "rocket"),
    "laser": Look(Shape(cell=2, side=2), "laser"),
    "frag": Look(_BOMB, "frag"),
    "bullet": Look(_PELLET, "gatling"),
    "homing": Look(Shape(cell=5, side=3), "homing"),
    "steered": Look(Shape(cell=6, side=3), "steered"),
    "ray": Look(Shape(cell=7, side=4), "ray"),
    "fragment": Look(Shape(cell=8, side=2), "burst"),
    "echo": Look(_PELLET, "split"),
    "orb": Look(_BOMB, "frag"),
}
