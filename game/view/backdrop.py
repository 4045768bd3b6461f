"""What the menus are drawn on, and the symbols that they use."""

from displayio import TileGrid

from game.view import TILES, sprite
from game.view.art import load
from game.view.floor import PLAIN

# The characters that follow ASCII in font.txt.
STAR, HOLLOW_STAR, RIGHT, LEFT, UP, DOWN = "\x7f\x80\x81\x82\x83\x84"
LOCK, BAR, EMPTY_BAR = "\x88\x89\x8a"
_ACROSS, _UPRIGHT = 10, 5
_CORNERS = ((0, 6), (19, 12), (300, 3), (319, 9))


def backdrop() -> TileGrid:
    grid = sprite(load("themes/foundry", TILES), 8, 8, 20, 16)
    for place in range(320):
        side = place % 20 in (0, 19)
        grid[place] = _UPRIGHT if side else PLAIN if 20 < place < 300 else _ACROSS
    for place, cell in _CORNERS:
        grid[place] = cell
    return grid
