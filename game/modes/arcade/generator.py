"""Makes a run's arenas. A seed and a number always give the same arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade import objectives
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import rng_for
from game.modes.landscape import hidden_spawn_points, replace_walls
from game.physics.flight import in_sight
from game.physics.tilemap import TileMap, cell_at
from game.physics.tiles import BRICK, FLOOR, PIT, WALL
from game.physics.units import COLUMNS, HALF_TILE, ROWS, TILE
from game.rules.level import THEMES, Level, Spawn
from game.rules.maze import ROOMS, make_maze, room_x, room_y
from game.rules.tank_specs import ENEMIES, PLAYER

if TYPE_CHECKING:
    from game.modes.arcade.run import Run
    from game.rules.rng import Rng
    from game.rules.tank_specs import TankSpec

_ARENA_STREAM = 0


class Layout:
    """A layout turns a maze's walls into `tile`, except within a margin of the edge."""

    def __init__(self, name: str, tile: int, columns: int, rows: int) -> None:
        self.name = name
        self.tile = tile
        self.columns = columns
        self.rows = rows


_LAYOUTS = (
    Layout("Plaza", FLOOR, 4, 3),
    Layout("Avenue", FLOOR, 0, 5),
    Layout("Maze", FLOOR, 8, 5),
    Layout("Canals", PIT, 4, 3),
    Layout("Brickworks", BRICK, 3, 2),
    Layout("Canyon", FLOOR, 7, 0),
    Layout("Moat", PIT, 7, 0),
)
# The arenas between two bosses have these objectives, in a new order each time.
_OBJECTIVES = (objectives.TARGETS, objectives.SURVIVE, objectives.BANKS_ONLY)
_HINTS = {
    objectives.DESTROY_ALL: "Destroy them all",
    objectives.TARGETS: "Break the targets",
    objectives.SURVIVE: "Hold out",
    objectives.BANKS_ONLY: "Only bank shots hurt",
    objectives.BOSS: "Only bank shots hurt it",
}
_MIN_ENEMIES = 2
_MAX_ENEMIES = 4
_ARENAS_PER_ENEMY = 4
# The enemies reach the top rank by this arena. Each may be a few ranks below the best so far.
_TOP_RANK_ARENA = 11
_RANK_SPREAD = 4
_FIRST_SENTRY_ARENA = 6
_MAX_SENTRIES = 2
_TARGET_COUNT = 7

# Cover in a boss's lair is a column, row, width, height and tile. It is mirrored top to bottom.
_LAIRS = (
    ((4, 3, 1, 4, WALL), (9, 0, 2, 2, WALL), (8, 6, 1, 1, BRICK)),
    ((4, 5, 1, 2, WALL), (8, 3, 2, 1, BRICK), (11, 6, 1, 1, BRICK), (19, 0, 1, 1, WALL)),
    ((4, 6, 1, 1, WALL), (7, 2, 1, 2, WALL), (12, 0, 1, 2, WALL), (9, 6, 1, 1, PIT)),
)


def make_arena(run: Run) -> tuple[Level, int]:
    """Returns the level and its objective."""
    rng = rng_for(run, _ARENA_STREAM)
    number = run.arena
    if number % ARENAS_PER_BOSS:
        objective = _objective_of(run)
        level = _battlefield(rng, run, objective)
    else:
        objective = objectives.BOSS
        level = _lair(number // ARENAS_PER_BOSS - 1)
    # A theme is skipped at each boss, or all the bosses would have the same theme.
    level.theme = THEMES[(run.seed + number + number // ARENAS_PER_BOSS) % len(THEMES)]
    level.hint = _HINTS[objective]
    return level, objective


def _objective_of(run: Run) -> int:
    stage, step = divmod(run.arena - 1, ARENAS_PER_BOSS)
    return (
        _OBJECTIVES[(run.seed + stage + step) % len(_OBJECTIVES)]
        if step
        else objectives.DESTROY_ALL
    )


def _battlefield(rng: Rng, run: Run, objective: int) -> Level:
    number = run.arena
    count = min(_MIN_ENEMIES + number // _ARENAS_PER_ENEMY, _MAX_ENEMIES)
    sentries = rng.below(_MAX_SENTRIES + 1) if number >= _FIRST_SENTRY_ARENA else 0
    # The layouts come in turn, with a stride that depends on the seed, so that neighbours differ.
    stride = 1 + run.seed % (len(_LAYOUTS) - 1)
    layout = _LAYOUTS[(run.seed // len(_LAYOUTS) + number * stride) % len(_LAYOUTS)]
    spawn_points: list[tuple[int, int]] = []
    while len(spawn_points) < count:
        level = make_maze(rng, 1, sentries)
        replace_walls(level, layout.tile, layout.columns, layout.rows)
        spawn_points = hidden_spawn_points(level)
    level.name = layout.name
    level.starts[0].spec = PLAYER
    for x, y in spawn_points[:count]:
        level.starts.append(Spawn(_enemy(rng, number), x, y))
    if objective == objectives.TARGETS:
        _place_targets(level, rng)
    return level


def _enemy(rng: Rng, number: int) -> TankSpec:
    best = min(1 + (number - 1) * (len(ENEMIES) - 2) // (_TOP_RANK_ARENA - 1), len(ENEMIES) - 1)
    return ENEMIES[best - rng.below(min(best + 1, _RANK_SPREAD))]


def _place_targets(level: Level, rng: Rng) -> None:
    """Puts targets in rooms that nobody starts in, out of sight of the player's start."""
    tiles = TileMap(level.terrain).tiles
    player = level.starts[0]
    rooms = list(range(ROOMS))
    while rooms and len(level.targets) < _TARGET_COUNT:
        room = rooms.pop(rng.below(len(rooms)))
        x, y = room_x(room), room_y(room)
        taken = any(start.x == x and start.y == y for start in level.starts)
        x, y = x - HALF_TILE, y - HALF_TILE
        if not (taken or in_sight(tiles, player.x, player.y, x - player.x, y - player.y)):
            level.targets.append(cell_at(x, y))


def _lair(boss_number: int) -> Level:
    level = Level()
    for column, row, width, height, tile in _LAIRS[boss_number % len(_LAIRS)]:
        for y in range(row, row + height):
            for x in range(column, column + width):
                level.terrain[y * COLUMNS + x] = level.terrain[(ROWS - 1 - y) * COLUMNS + x] = tile
    level.starts.append(Spawn(PLAYER, 2 * TILE, ROWS // 2 * TILE))
    # From the second time round, each boss has an escort.
    if boss_number >= len(_LAIRS):
        level.starts.append(Spawn(ENEMIES[-1], (COLUMNS - 3) * TILE, 2 * TILE))
    return level
