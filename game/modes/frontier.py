"""The missions past the last level file: a maze with a clearing, and ever stronger enemies."""

from micropython import const

from game.physics.tilemap import BRICK, COLUMNS, FLOOR, PIT, ROWS, TILE, WALL
from game.rules.dice import Dice
from game.rules.level import THEMES, Level
from game.rules.maze import make_maze

_ADJECTIVES = ("Broken", "Silent", "Crooked", "Bitter", "Hollow", "Iron", "Far", "Sunken")
_NOUNS = ("Gate", "Ridge", "Quarry", "March", "Works", "Court", "Reach", "Cellar", "Ford")
# The enemy kinds that move, weakest first, and the one that does not.
_RANKS = (3, 4, 5, 7, 8, 9)
_BANKER = const(6)
# The rooms in which enemies start, as tile corners, when the player is at the top left.
_STATIONS = ((19, 13), (19, 1), (13, 13), (19, 7), (16, 4))
# The depth at which a fifth enemy joins, and the missions in which all gain a rank.
_FIFTH_AT = const(6)
_MISSIONS_A_RANK = const(15)


def make_mission(number: int, depth: int) -> Level:
    """`depth` counts the generated missions from 1. A number always gives the same mission."""
    dice = Dice(number)
    level = make_maze(dice, 1, min(depth // 3, 2))
    _landscape(level.rows, dice)
    flipped = level.starts[0][1] > COLUMNS * TILE // 2
    count = 4 if depth < _FIFTH_AT else 5
    for place, (column, row) in enumerate(_STATIONS[:count]):
        # Staggered, so that one enemy is promoted every few missions.
        rank = (depth + 6 * (count - place) + 6) // _MISSIONS_A_RANK + dice.below(3)
        kind = _RANKS[min(rank, len(_RANKS) - 1)]
        if place == 1 and rank < len(_RANKS) and not dice.below(3):
            kind = _BANKER
        level.starts.append((kind, (COLUMNS - column if flipped else column) * TILE, row * TILE))
    name = _ADJECTIVES[number % len(_ADJECTIVES)] + " " + _NOUNS[number % len(_NOUNS)]
    level.keys = {"name": name, "theme": THEMES[(number - 1) % len(THEMES)]}
    return level


def _landscape(rows: bytearray, dice: Dice) -> None:
    """Clears, floods or bricks up the walls in the middle. No way that was open is closed."""
    tile = (FLOOR, PIT, BRICK)[dice.below(3)]
    left, top = ((6, 3), (3, 3), (6, 0))[dice.below(3)]
    for row in range(top, ROWS - top):
        for place in range(row * COLUMNS + left, (row + 1) * COLUMNS - left):
            if rows[place] == WALL:
                rows[place] = tile
