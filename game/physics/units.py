"""Lengths and times. A position is in 256ths of a pixel from the arena's top left, y down."""

PIXEL_SHIFT = 8
PIXEL = 1 << PIXEL_SHIFT
TILE_PIXELS = 8
TILE_SHIFT = 11
TILE = 1 << TILE_SHIFT
HALF_TILE = TILE // 2
# This masks a position down to its offset within a tile.
WITHIN_TILE = TILE - 1
# These are the arena's size in tiles.
COLUMNS = 20
ROWS = 14
PLACES = COLUMNS * ROWS

# Times are in ticks.
SECOND = 60
# This tick never comes, but is small enough for the board to hold without the heap.
NEVER = 1 << 29
