"""The arena's tiles: a flat grid of small integers that is solid outside its bounds."""

from micropython import const

PIXEL = const(256)
TILE_SHIFT = const(11)
TILE = const(2048)
COLUMNS = const(20)
ROWS = const(14)
# One spare column and one spare row of wall. Column -1 is then the spare column of the row
# above, and row -1 a negative index into the spare row, so no lookup needs a bounds test.
STRIDE = const(21)
CELLS = const(315)

# In order: anything above FLOOR stops a tank, and anything above PIT stops a shell.
FLOOR = const(0)
PIT = const(1)
BRICK = const(2)
WALL = const(3)

# The change of index for each direction: 0 up, 1 right, 2 down, 3 left.
STEPS = (-STRIDE, 1, STRIDE, -1)


def cell_at(x: int, y: int) -> int:
    """The index of the tile under a position."""
    return (y >> TILE_SHIFT) * STRIDE + (x >> TILE_SHIFT)


def corner_near(x: int, y: int) -> int:
    """The index of the tile whose top left corner is nearest to a position."""
    return ((y + TILE // 2) >> TILE_SHIFT) * STRIDE + ((x + TILE // 2) >> TILE_SHIFT)


def left_of(cell: int) -> int:
    return cell % STRIDE << TILE_SHIFT


def top_of(cell: int) -> int:
    return cell // STRIDE << TILE_SHIFT


class TileMap:
    """`tiles` holds the tiles. `roomy` is 1 where a tank fits on a tile's top left corner."""

    def __init__(self, rows: bytes | bytearray) -> None:
        self.tiles = bytearray(bytes((WALL,)) * CELLS)
        self.roomy = bytearray(CELLS)
        for row in range(ROWS):
            start = row * COLUMNS
            self.tiles[row * STRIDE : row * STRIDE + COLUMNS] = rows[start : start + COLUMNS]
        for cell in range(STRIDE, ROWS * STRIDE):
            self.update(cell)

    def at(self, column: int, row: int) -> int:
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            return self.tiles[row * STRIDE + column]
        return WALL

    def put(self, cell: int, tile: int) -> None:
        self.tiles[cell] = tile
        self.update(cell)
        self.update(cell + 1)
        self.update(cell + STRIDE)
        self.update(cell + STRIDE + 1)

    def update(self, cell: int) -> None:
        tiles = self.tiles
        above = cell - STRIDE
        self.roomy[cell] = not (tiles[cell] or tiles[cell - 1] or tiles[above] or tiles[above - 1])
