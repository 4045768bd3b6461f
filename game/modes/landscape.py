"""Makes other arenas out of a maze. No way that was open is closed, so each can be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.flight import in_sight
from game.physics.tilemap import TileMap
from game.physics.tiles import WALL
from game.physics.units import COLUMNS, ROWS, TILE

if TYPE_CHECKING:
    from game.rules.level import Level

# Enemies may start at these tile corners, best first, when the player is at the top left.
_SPAWN_POINTS = (
    (19, 13), (19, 1), (10, 13), (19, 7), (1, 13), (16, 10), (16, 4), (13, 13), (7, 13), (16, 1),
)  # fmt: skip


def replace_walls(level: Level, tile: int, margin_columns: int, margin_rows: int) -> None:
    """Turns the walls into `tile`, except within the given margins of the edge."""
    for row in range(margin_rows, ROWS - margin_rows):
        for place in range(row * COLUMNS + margin_columns, (row + 1) * COLUMNS - margin_columns):
            if level.terrain[place] == WALL:
                level.terrain[place] = tile


def hidden_spawn_points(level: Level) -> list[tuple[int, int]]:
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
