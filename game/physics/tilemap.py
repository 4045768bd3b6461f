"""The arena's tiles, and the ways across them. Outside its bounds the grid is solid."""

from __future__ import annotations

from array import array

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

# More than the widest front that a search of the arena can have.
_MASK = const(63)
# The last mark, whose bits also pick the mark out of an entry.
_LAST = const(252)
# First the other corners of the tile whose middle rounds to this one.
_CORNERS = (-STRIDE, -1, -STRIDE - 1, 1, STRIDE)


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


class Route:
    """A breadth-first search, done a little at a time, over the corners where a tank fits.

    It leaves at each the direction that leads to the goal.
    A new search writes over the old one, whose directions serve in the meantime.
    """

    def __init__(self, other: Route | None = None) -> None:
        """It shares a queue with `other`, which must never search at the same time."""
        # The search's mark plus a direction, so that nothing is ever cleared.
        self.field = bytearray(CELLS)
        self.queue: array[int] = other.queue if other else array("H", bytes(2 * (_MASK + 1)))
        self.head = self.tail = self.mark = 0
        self.goal = 0

    def start(self, goal: int) -> None:
        self.mark = self.mark % _LAST + 4
        self.field[goal] = self.mark
        self.goal = self.queue[0] = goal
        self.head = 0
        # A corner on the bottom edge has no row below it to look into.
        self.tail = 1 if goal < CELLS - STRIDE else 0

    def spread(self, roomy: bytearray, count: int) -> bool:
        """Visits up to this many corners, and says whether any are left."""
        field = self.field
        queue = self.queue
        head = self.head
        tail = self.tail
        mark = self.mark
        last = head + count
        while head < tail and head < last:
            corner = queue[head & _MASK]
            head += 1
            item = mark
            for step in STEPS:
                other = corner - step
                if roomy[other] and field[other] & _LAST != mark:
                    field[other] = item
                    queue[tail & _MASK] = other
                    tail += 1
                item += 1
        self.head = head
        self.tail = tail
        return head < tail

    def reached(self, corner: int) -> bool:
        """Whether the current search has come this far."""
        return self.field[corner] & _LAST == self.mark

    def after(self, corner: int) -> int:
        """The next corner on the way, or the same one if no way is known."""
        item = self.field[corner]
        return corner + STEPS[item & 3] if item and corner != self.goal else corner


def roomy_near(roomy: bytearray, corner: int) -> int:
    """This corner if a tank fits on it, or else a neighbour on which one does."""
    if not roomy[corner]:
        for step in _CORNERS:
            if corner + step < CELLS and roomy[corner + step]:
                return corner + step
    return corner
