"""The number of each tile. `game/rules/marks.py` has the rest of what is known about it.

The physics knows only the *base* tiles. A *special* tile acts as one of those, and has a picture
and perhaps a behaviour of its own. Its number is its base plus SPECIAL times its cell of
tiles.txt.
"""

# The order matters: any base above FLOOR stops a tank, and any above PIT stops a shell.
FLOOR = 0
PIT = 1
BRICK = 2
WALL = 3
# A bumper is a mine that has become solid.
BUMPER = 4

SPECIAL = 8
# This masks a tile's number down to its base.
BASE_MASK = SPECIAL - 1
