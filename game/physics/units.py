"""Lengths and times. A position is in 256ths of a pixel from the arena's top left, y down."""

PIXEL_SHIFT = 8
PIXEL = 1 << PIXEL_SHIFT
TILE_PIXELS = 8
TILE_SHIFT = 11
TILE = 1 << TILE_SHIFT
HALF_TILE = TILE // 2
# Masks a position down to its offset within a tile.
WITHIN_TILE = TILE - 1
# The arena, in tiles.
COLUMNS = 20
ROWS = 14
PLACES = COLUMNS * ROWS

# In ticks.
SECOND = 60
# A tick that never comes, though still small enough for the board to hold without the heap.
NEVER = 1 << 29
