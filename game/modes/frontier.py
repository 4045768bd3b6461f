"""The missions past the last level file: a maze with a clearing, and ever stronger enemies."""

from game.modes.catalogue import MISSIONS
from game.physics.flight import in_sight
from game.physics.tilemap import TileMap
from game.physics.tiles import BRICK, FLOOR, PIT, WALL
from game.physics.units import COLUMNS, ROWS, TILE
from game.rules.level import THEMES, Level, Spawn
from game.rules.maze import make_maze
from game.rules.rng import Rng
from game.rules.tank_specs import ENEMIES, PLAYER

_ADJECTIVES = ("Broken", "Silent", "Crooked", "Bitter", "Hollow", "Iron", "Far", "Sunken")
_NOUNS = ("Gate", "Ridge", "Quarry", "March", "Works", "Court", "Reach", "Cellar", "Ford")
_CLEARINGS = (FLOOR, PIT, BRICK)
# Each margin is a number of columns and a number of rows.
_CLEARING_MARGINS = ((6, 3), (3, 5), (8, 3))
# Enemies may start at these tile corners, best first, when the player is at the top left.
_SPAWN_POINTS = (
    (19, 13), (19, 1), (10, 13), (19, 7), (1, 13), (16, 10), (16, 4), (13, 13), (7, 13), (16, 1),
)  # fmt: skip

# The ranks are the enemies that move, weakest first, without the rover.
_RANKS = [spec for spec in ENEMIES if spec.speed][1:]
_STRONGEST_TURRET = [spec for spec in ENEMIES if not spec.speed][-1]
_ENEMIES_PER_MISSION = 4
_MAX_SENTRIES = 2
_MISSIONS_PER_SENTRY = 3
# Each enemy gains a rank in this many missions. The promotions are staggered.
_MISSIONS_PER_RANK = 15
_MISSIONS_BETWEEN_PROMOTIONS = 6
_RANK_SPREAD = 3


def make_mission(number: int) -> Level:
    """The same number always gives the same mission."""
    depth = number - MISSIONS
    rng = Rng(number)
    level = make_maze(rng, 1, min(depth // _MISSIONS_PER_SENTRY, _MAX_SENTRIES))
    level.starts[0].spec = PLAYER
    tile = _CLEARINGS[rng.below(len(_CLEARINGS))]
    columns, rows = _CLEARING_MARGINS[rng.below(len(_CLEARING_MARGINS))]
    _replace_walls(level, tile, columns, rows)
    for order, (x, y) in enumerate(_hidden_spawn_points(level)[:_ENEMIES_PER_MISSION]):
        seniority = _MISSIONS_BETWEEN_PROMOTIONS * (_ENEMIES_PER_MISSION + 1 - order)
        rank = (depth + seniority) // _MISSIONS_PER_RANK + rng.below(_RANK_SPREAD)
        spec = _RANKS[min(rank, len(_RANKS) - 1)]
        if order == 1 and rank < len(_RANKS) and not rng.below(_RANK_SPREAD):
            spec = _STRONGEST_TURRET
        level.starts.append(Spawn(spec, x, y))
    level.name = f"{_ADJECTIVES[number % len(_ADJECTIVES)]} {_NOUNS[number % len(_NOUNS)]}"
    level.theme = THEMES[(number - 1) % len(THEMES)]
    return level


def _replace_walls(level: Level, tile: int, margin_columns: int, margin_rows: int) -> None:
    """Turns the walls inside the margins into `tile`. No way that was open is closed."""
    for row in range(margin_rows, ROWS - margin_rows):
        for place in range(row * COLUMNS + margin_columns, (row + 1) * COLUMNS - margin_columns):
            if level.terrain[place] == WALL:
                level.terrain[place] = tile


def _hidden_spawn_points(level: Level) -> list[tuple[int, int]]:
    """Returns the positions for enemies that have no line of fire to the player."""
    tiles = TileMap(level.terrain).tiles
    player = level.starts[0]
    points = [
        ((column if player.x == TILE else COLUMNS - column) * TILE, row * TILE)
        for column, row in _SPAWN_POINTS
    ]
    return [
        (x, y)
        for x, y in points
        if not in_sight(tiles, player.x, player.y, x - player.x, y - player.y)
    ]
