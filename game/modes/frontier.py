"""The missions past the last level file: a maze with a clearing, and ever stronger enemies."""

from micropython import const

from game.physics.flight import in_sight
from game.physics.tilemap import BRICK, COLUMNS, FLOOR, PIT, ROWS, TILE, WALL, TileMap
from game.rules import Dice
from game.rules.enemies import LEVEL_KINDS
from game.rules.maze import make_maze
from game.rules.world import THEMES, Level

_ADJECTIVES = "Broken Silent Crooked Bitter Hollow Iron Far Sunken"
_NAMES = "Gate Ridge Quarry March Works Court Reach Cellar Ford"
# The enemy kinds that move, weakest first, and the one that does not.
_RANKS = (3, 4, 5, 7, 8, 9)
_BANKER = const(6)
# Where enemies may start, best first, as tile corners, when the player is at the top left.
_STARTS = (
    (19, 13), (19, 1), (10, 13), (19, 7), (1, 13), (16, 10), (16, 4), (13, 13), (7, 13), (16, 1),
)  # fmt: skip
MOST_ENEMIES = const(4)
# In so many missions, all gain a rank.
_MISSIONS_A_RANK = const(15)


def make_mission(number: int, depth: int) -> Level:
    """`depth` counts the generated missions from 1. A number always gives the same mission."""
    dice = Dice(number)
    level = make_maze(dice, 1, min(depth // 3, 2))
    level.starts[0] = (LEVEL_KINDS[0],) + level.starts[0][1:]
    _landscape(level.rows, dice)
    for place, (x, y) in enumerate(_hidden_stations(level)[:MOST_ENEMIES]):
        # Staggered, so that one enemy is promoted every few missions.
        rank = (depth + 6 * (MOST_ENEMIES - place) + 6) // _MISSIONS_A_RANK + dice.below(3)
        kind = _RANKS[min(rank, len(_RANKS) - 1)]
        if place == 1 and rank < len(_RANKS) and not dice.below(3):
            kind = _BANKER
        level.starts.append((LEVEL_KINDS[kind], x, y))
    name = choose(_ADJECTIVES, number) + " " + choose(_NAMES, number)
    level.keys = {"name": name, "theme": choose(THEMES, number - 1)}
    return level


def choose(text: str, number: int) -> str:
    """Each word in turn."""
    names = text.split()
    return names[number % len(names)]


def _landscape(rows: bytearray, dice: Dice) -> None:
    """Clears, floods or bricks up the walls in the middle. No way that was open is closed."""
    tile = (FLOOR, PIT, BRICK)[dice.below(3)]
    left, top = ((6, 3), (3, 5), (8, 3))[dice.below(3)]
    for row in range(top, ROWS - top):
        for place in range(row * COLUMNS + left, (row + 1) * COLUMNS - left):
            if rows[place] == WALL:
                rows[place] = tile


def _hidden_stations(level: Level) -> list[tuple[int, int]]:
    """Those with no line of fire to the player."""
    tiles = TileMap(level.rows).tiles
    _, x, y = level.starts[0]
    places = [
        ((column if x == TILE else COLUMNS - column) * TILE, row * TILE) for column, row in _STARTS
    ]
    return [place for place in places if not in_sight(tiles, x, y, place[0] - x, place[1] - y)]
