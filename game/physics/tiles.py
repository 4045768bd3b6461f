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
# A mirror stops a shell only along its diagonal. It rises to the right, unless FALLING is added.
MIRROR = 8
FALLING = 1
# With this added, a mirror turns after each bounce. It is STRUCK from the bounce until the turn.
TURNING = 2
STRUCK = 4

SPECIAL = 16
# This masks a tile's number down to its base.
BASE_MASK = SPECIAL - 1

RISING_MIRROR = 1 * SPECIAL + MIRROR
FALLING_MIRROR = 2 * SPECIAL + MIRROR + FALLING
RISING_TURNER = 3 * SPECIAL + MIRROR + TURNING
FALLING_TURNER = 4 * SPECIAL + MIRROR + TURNING + FALLING
ICE = 5 * SPECIAL + FLOOR
CONVEYOR_UP = 6 * SPECIAL + FLOOR
CONVEYOR_RIGHT = 7 * SPECIAL + FLOOR
CONVEYOR_DOWN = 8 * SPECIAL + FLOOR
CONVEYOR_LEFT = 9 * SPECIAL + FLOOR
