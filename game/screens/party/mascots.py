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


class Mascots:
    """A page's mascots share one sheet, and each has a palette of its own."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._sheet = load_picture(app.pack, "mascots")

    def show(self, number: int, x: int, y: int, mood: int) -> TileGrid:
        app = self._app
        palette = self._sheet.palette = open_picture(app.pack, "mascots")[-1]
        palette.make_transparent(0)
        for index in (MAIN_COLOUR, _SHADE):
            palette[index] = seat_colour(app, number, index)
        grid = self._sheet.grid(x, y, image=mood)
        app.layers.append(grid)
        return grid
