"""The tanks with faces that stand for the players on the party's pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.tank_specs import DUELLISTS
from game.view.pictures import load_picture, open_picture
from game.view.tank_sprite import MAIN_COLOUR

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.app import App

MASCOT_WIDTH = 26
MASCOT_HEIGHT = 20
# These are images of mascots.txt. The first two moods have two each.
CHEERING = 0
GLUM = 2
AWAKE = 4
ASLEEP = 5
_SHADE = MAIN_COLOUR + 1


def seat_colour(app: App, number: int, index: int = MAIN_COLOUR) -> int:
    """Returns one of the colours of a seat's tank."""
    return open_picture(app.pack, "tanks/" + DUELLISTS[number].name)[-1][index] or 0


def show_mascot(app: App, number: int, x: int, y: int, mood: int) -> TileGrid:
    picture = load_picture(app.pack, "mascots")
    for index in (MAIN_COLOUR, _SHADE):
        picture.palette[index] = seat_colour(app, number, index)
    grid = picture.grid(x, y, image=mood)
    app.layers.append(grid)
    return grid
