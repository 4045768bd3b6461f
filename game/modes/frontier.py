"""The missions past the last level file: a maze with a clearing, and ever stronger enemies."""

from game.modes.catalogue import MISSIONS
from game.modes.landscape import hidden_stations, replace_walls
from game.physics.tiles import BRICK, FLOOR, PIT
from game.rules.builds import ENEMIES, PLAYER
from game.rules.dice import Dice
from game.rules.level import THEMES, Level, Start
from game.rules.maze import make_maze

_ADJECTIVES = ("Broken", "Silent", "Crooked", "Bitter", "Hollow", "Iron", "Far", "Sunken")
_NOUNS = ("Gate", "Ridge", "Quarry", "March", "Works", "Court", "Reach", "Cellar", "Ford")
_CLEARINGS = (FLOOR, PIT, BRICK)
# In columns and rows.
_CLEARING_MARGINS = ((6, 3), (3, 5), (8, 3))

# Weakest first: every enemy that moves, but for the rover.
_RANKS = [build for build in ENEMIES if build.speed][1:]
_STRONGEST_TURRET = [build for build in ENEMIES if not build.speed][-1]
_ENEMIES_A_MISSION = 4
_MOST_SENTRIES = 2
_MISSIONS_A_SENTRY = 3
# In so many missions, all gain a rank. They are staggered, so that one gains it every few.
_MISSIONS_A_RANK = 15
_MISSIONS_BETWEEN_PROMOTIONS = 6
_RANKS_OF_LUCK = 3


def make_mission(number: int) -> Level:
    """A number always gives the same mission."""
    depth = number - MISSIONS
    dice = Dice(number)
    level = make_maze(dice, 1, min(depth // _MISSIONS_A_SENTRY, _MOST_SENTRIES))
    level.starts[0].build = PLAYER
    tile = _CLEARINGS[dice.below(len(_CLEARINGS))]
    columns, rows = _CLEARING_MARGINS[dice.below(len(_CLEARING_MARGINS))]
    replace_walls(level, tile, columns, rows)
    for order, (x, y) in enumerate(hidden_stations(level)[:_ENEMIES_A_MISSION]):
        seniority = _MISSIONS_BETWEEN_PROMOTIONS * (_ENEMIES_A_MISSION + 1 - order)
        rank = (depth + seniority) // _MISSIONS_A_RANK + dice.below(_RANKS_OF_LUCK)
        build = _RANKS[min(rank, len(_RANKS) - 1)]
        if order == 1 and rank < len(_RANKS) and not dice.below(_RANKS_OF_LUCK):
            build = _STRONGEST_TURRET
        level.starts.append(Start(build, x, y))
    level.name = f"{_ADJECTIVES[number % len(_ADJECTIVES)]} {_NOUNS[number % len(_NOUNS)]}"
    level.theme = THEMES[(number - 1) % len(THEMES)]
    return level
