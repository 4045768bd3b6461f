"""Turns a grid of marks, from a file, the editor or the build, into a level that can be played."""

from __future__ import annotations

from game.physics.circles import overlaps
from game.physics.flight import in_sight
from game.physics.tilemap import TileMap, cell_of, left_of, top_of
from game.physics.units import HALF_TILE, PIXEL, TILE_SHIFT
from game.rules.level import Level, SentrySpawn, Spawn
from game.rules.marks import (
    CRATE_SPOT,
    ENEMY,
    MARKS,
    PLAYER,
    SENTRY,
    TARGET,
    TERRAIN,
    Mark,
)
from game.rules.tank_specs import LEVEL_SPECS, TANK_RADIUS

# These limits are what the handheld can move and draw in a frame.
MAX_ENEMIES = 5
MAX_MOVERS = 7
MAX_TARGETS = 12
# A tank may start this far from its mark on each axis, in pixels.
_NUDGES = (0, 1, -1, 2, -2, 4, -4, 9, -9)


class MarkError(Exception):
    """`place` is the tile at fault, or None if the player is missing."""

    def __init__(self, cause: str, place: int | None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place


def build_level(marks: bytes | bytearray) -> Level:
    """Raises MarkError if the marks cannot be played."""
    level = Level()
    players: list[int] = []
    enemies: list[int] = []
    for place, number in enumerate(marks):
        mark = MARKS[number]
        level.terrain[place] = mark.tile
        if mark.role == TERRAIN:
            continue
        if mark.role == PLAYER:
            players.append(place)
        elif mark.role == ENEMY:
            enemies.append(place)
        elif mark.role == SENTRY:
            level.sentry_spawns.append(SentrySpawn(cell_of(place), mark.variant))
        elif mark.role == CRATE_SPOT:
            level.crate_spots.append(cell_of(place))
        elif mark.role == TARGET:
            level.targets.append(cell_of(place))
        cause = _broken_limit(level, len(players), len(enemies))
        if cause:
            raise MarkError(cause, place)
    if not players:
        raise MarkError("no player: add a P", None)
    tile_map = TileMap(level.terrain)
    for place in players + enemies:
        start = _spawn_near(level, tile_map, MARKS[marks[place]], place)
        if not start:
            raise MarkError(f"no room for tank {MARKS[marks[place]].letter}", place)
        level.starts.append(start)
    return level


def _broken_limit(level: Level, players: int, enemies: int) -> str:
    if players > 1:
        return "more than one player"
    if enemies > MAX_ENEMIES:
        return f"too many enemies: at most {MAX_ENEMIES}"
    if enemies + len(level.sentry_spawns) > MAX_MOVERS:
        return f"too many enemies and sentries: at most {MAX_MOVERS}"
    if len(level.targets) > MAX_TARGETS:
        return f"too many targets: at most {MAX_TARGETS}"
    return ""


def _spawn_near(level: Level, tile_map: TileMap, mark: Mark, place: int) -> Spawn | None:
    """Returns a spawn at the free position nearest to a mark, if there is such a position."""
    mark_x = left_of(cell_of(place)) + HALF_TILE
    mark_y = top_of(cell_of(place)) + HALF_TILE
    best = None
    minimum = 0
    for across in _NUDGES:
        for down in _NUDGES:
            distance = across * across + down * down
            if best is None or distance < minimum:
                dx, dy = across * PIXEL, down * PIXEL
                fits = _fits(level, tile_map, mark_x + dx, mark_y + dy)
                if fits and in_sight(tile_map.tiles, mark_x, mark_y, dx, dy):
                    best = Spawn(LEVEL_SPECS[mark.variant], mark_x + dx, mark_y + dy)
                    minimum = distance
    return best


def _fits(level: Level, tile_map: TileMap, x: int, y: int) -> bool:
    for row in _tiles_under(y):
        for column in _tiles_under(x):
            if tile_map.at(column, row):
                return False
    return not any(overlaps(x - start.x, y - start.y, 2 * TANK_RADIUS) for start in level.starts)


def _tiles_under(middle: int) -> range:
    return range(
        (middle - TANK_RADIUS) >> TILE_SHIFT, ((middle + TANK_RADIUS - 1) >> TILE_SHIFT) + 1
    )
