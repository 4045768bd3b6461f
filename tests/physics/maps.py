"""Random maps, and geometry worked out without the game's own code."""

import math
import random

from game.physics.tilemap import TileMap
from game.physics.tiles import FLOOR, WALL
from game.physics.units import COLUMNS, PIXEL, ROWS, TILE


def scattered(seed, density, tiles=(WALL,)):
    """Lone tiles make every kind of corner and diagonal gap."""
    luck = random.Random(seed)
    rows = (luck.choice(tiles) if luck.random() < density else FLOOR for _ in range(COLUMNS * ROWS))
    return TileMap(bytes(rows))


def walled(*places, tile=WALL):
    rows = bytearray(COLUMNS * ROWS)
    for column, row in places:
        rows[row * COLUMNS + column] = tile
    return TileMap(rows)


def clearance(tile_map, x, y):
    """Pixels from a point to the nearest tile that stops a tank, up to a tile."""
    least = TILE
    for column in range(x // TILE - 1, x // TILE + 2):
        for row in range(y // TILE - 1, y // TILE + 2):
            if tile_map.at(column, row):
                dx = max(column * TILE - x, 0, x - (column + 1) * TILE)
                dy = max(row * TILE - y, 0, y - (row + 1) * TILE)
                least = min(least, math.hypot(dx, dy))
    return least / PIXEL
