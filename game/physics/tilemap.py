"""The arena's tiles. Outside its bounds the grid is solid.

A *cell* is an index into `TileMap.tiles`. A *corner* is the same index, standing for that tile's
top left corner. A *place* counts tiles row by row with no spare column, as a level file does.
"""

# compiler: set-up level

from __future__ import annotations

from game.physics.tiles import MIRROR, SPECIAL, WALL, base_of
from game.physics.units import COLUMNS, HALF_TILE, ROWS, TILE, TILE_SHIFT

ARENA_WIDTH = COLUMNS * TILE
ARENA_HEIGHT = ROWS * TILE
# The map has a spare column and a spare row of wall. Column -1 is the spare column of the row
# above, and row -1 is a negative index into the spare row, so no lookup needs a bounds test.
STRIDE = COLUMNS + 1
CELLS = STRIDE * (ROWS + 1)

# These are the changes of cell for the four directions.
STEPS = (-STRIDE, 1, STRIDE, -1)
# These lead to a corner's neighbours, starting with those of the tile above and to its left.
_NEARBY_CORNERS = (-STRIDE, -1, -STRIDE - 1, 1, STRIDE)


def cell_at(x: int, y: int) -> int:
    """Returns the cell under a position."""
    return (y >> TILE_SHIFT) * STRIDE + (x >> TILE_SHIFT)


def corner_near(x: int, y: int) -> int:
    return ((y + HALF_TILE) >> TILE_SHIFT) * STRIDE + ((x + HALF_TILE) >> TILE_SHIFT)


def left_of(cell: int) -> int:
    return cell % STRIDE << TILE_SHIFT


def top_of(cell: int) -> int:
    return cell // STRIDE << TILE_SHIFT


def cell_of(place: int) -> int:
    return place + place // COLUMNS


def place_of(cell: int) -> int:
    return cell - cell // STRIDE


class TileMap:
    """`tiles` holds each cell's base tile. `drivable` is 1 at each corner on which a tank fits.

    `specials` holds the whole number of each tile that the level began with, if any is special.
    """

    def __init__(self, terrain: bytes | bytearray) -> None:
        """`terrain` has the tile for each place."""
        self.tiles = bytearray(bytes((WALL,)) * CELLS)
        self.drivable = bytearray(CELLS)
        for row in range(ROWS):
            start = row * COLUMNS
            self.tiles[row * STRIDE : row * STRIDE + COLUMNS] = terrain[start : start + COLUMNS]
        self.specials: bytearray | None = None
        if max(terrain) >= SPECIAL:
            self.specials = bytearray(self.tiles)
            for cell in range(CELLS):
                self.tiles[cell] = base_of(self.tiles[cell])
        for corner in range(STRIDE, ROWS * STRIDE):
            self._measure(corner)

    def at(self, column: int, row: int) -> int:
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            return self.tiles[row * STRIDE + column]
        return WALL

    def put(self, cell: int, tile: int) -> None:
        self.tiles[cell] = tile
        self._measure(cell)
        self._measure(cell + 1)
        self._measure(cell + STRIDE)
        self._measure(cell + STRIDE + 1)

    def _measure(self, corner: int) -> None:
        tiles = self.tiles
        above = corner - STRIDE
        blocked = tiles[corner] or tiles[corner - 1] or tiles[above] or tiles[above - 1]
        self.drivable[corner] = not blocked


def tile_in(tiles: bytearray, specials: bytearray | None, cell: int) -> int:
    """Returns the tile to show. A special tile counts only while its cell still has its base."""
    tile = tiles[cell]
    if specials and (tile >= MIRROR or base_of(specials[cell]) == tile):
        return specials[cell]
    return tile


def drivable_near(drivable: bytearray, x: int, y: int) -> int:
    """Returns the nearest corner if a tank fits on it, or else a neighbour where a tank fits."""
    corner = corner_near(x, y)
    if not drivable[corner]:
        for step in _NEARBY_CORNERS:
            if corner + step < CELLS and drivable[corner + step]:
                return corner + step
    return corner
