"""Turns a grid of marks, from a file or the editor, into a level that can be played."""

from micropython import const

from game.physics.bodies import overlaps
from game.physics.flight import in_sight
from game.physics.tilemap import COLUMNS, PIXEL, ROWS, STRIDE, TILE, TILE_SHIFT, TileMap
from game.rules.enemies import LEVEL_KINDS
from game.rules.tank import RADIUS
from game.rules.world import Level

# A mark is an index into this. The first four are also the tiles' numbers.
MARKS = ".o%#P123456789^>v<+x"
PLAYER = const(4)
SENTRY = const(14)
SPOT = const(18)
TARGET = const(19)

# What the handheld can move and draw in a frame.
MOST_ENEMIES = const(5)
MOST_MOVERS = const(7)
MOST_TARGETS = const(12)
# How far from its mark a tank may start, in pixels.
_NUDGES = (0, 1, -1, 2, -2, 4, -4, 9, -9)


class LevelError(Exception):
    """Its arguments are the line and the cause."""


def build_level(marks: bytes | bytearray, keys: dict[str, str], lines: list[int]) -> Level:
    """`lines` gives the number by which each row is named in an error."""
    level = Level()
    level.keys = keys
    level.marks = marks
    people: list[int] = []
    enemies: list[int] = []
    for place, mark in enumerate(marks):
        if mark < PLAYER:
            level.rows[place] = mark
            continue
        row = place // COLUMNS
        cell = row * STRIDE + place % COLUMNS
        if mark == PLAYER:
            people.append(place)
        elif mark < SENTRY:
            enemies.append(place)
        elif mark < SPOT:
            level.sentries.append((cell, mark - SENTRY))
        else:
            (level.spots if mark == SPOT else level.targets).append(cell)
        cause = _excess(level, len(people), len(enemies))
        if cause:
            raise LevelError(lines[row], cause)
    if not people:
        raise LevelError(lines[0], "no player: add a P")
    tile_map = TileMap(level.rows)
    for place in people + enemies:
        if not _park(level, tile_map, marks[place] - PLAYER, place):
            cause = f"no room for tank {MARKS[marks[place]]} in column {place % COLUMNS + 1}"
            raise LevelError(lines[place // COLUMNS], cause)
    return level


def build_unnamed(marks: bytes | bytearray) -> Level:
    return build_level(marks, {}, list(range(1, ROWS + 1)))


def _excess(level: Level, people: int, enemies: int) -> str:
    if people > 1:
        return "more than one player"
    if enemies > MOST_ENEMIES:
        return f"too many enemies: at most {MOST_ENEMIES}"
    if enemies + len(level.sentries) > MOST_MOVERS:
        return f"too many enemies and sentries: at most {MOST_MOVERS}"
    if len(level.targets) > MOST_TARGETS:
        return f"too many targets: at most {MOST_TARGETS}"
    return ""


def _park(level: Level, tile_map: TileMap, kind: int, place: int) -> bool:
    """Adds a start at the free place nearest a mark, if there is one."""
    goal_x = place % COLUMNS * TILE + TILE // 2
    goal_y = place // COLUMNS * TILE + TILE // 2
    best = None
    minimum = 1000
    for across in _NUDGES:
        for down in _NUDGES:
            distance = across * across + down * down
            if distance < minimum:
                x = goal_x + across * PIXEL
                y = goal_y + down * PIXEL
                if fits(level, tile_map, x, y) and in_sight(
                    tile_map.tiles, goal_x, goal_y, x - goal_x, y - goal_y
                ):
                    best = (LEVEL_KINDS[kind], x, y)
                    minimum = distance
    if best:
        level.starts.append(best)
    return best is not None


def fits(level: Level, tile_map: TileMap, x: int, y: int) -> bool:
    for row in range((y - RADIUS) >> TILE_SHIFT, ((y + RADIUS - 1) >> TILE_SHIFT) + 1):
        for column in range((x - RADIUS) >> TILE_SHIFT, ((x + RADIUS - 1) >> TILE_SHIFT) + 1):
            if tile_map.at(column, row):
                return False
    return not any(overlaps(x - start[1], y - start[2], 2 * RADIUS) for start in level.starts)
