"""The number of each tile. `game/rules/marks.py` has the rest of what is known about it.

The physics knows only the *base* tiles. A *special* tile acts as one of those, and has a picture
of its own. `game/rules/floors.py` says what each special floor does.
"""

# The order matters: any base above FLOOR stops a tank, and any above PIT stops a shell.
FLOOR = 0
PIT = 1
BRICK = 2
WALL = 3
# A mirror stops a shell only along its diagonal. It rises to the right, unless FALLING is added.
MIRROR = 8
FALLING = 1
# With this added, a mirror turns after each bounce. It is STRUCK from the bounce until the turn.
TURNING = 2
STRUCK = 4

SPECIAL = 16


def special(picture: int, acts_as: int) -> int:
    """Returns the number of a special tile. `picture` counts along tiles.txt, from 1 to 15."""
    return picture * SPECIAL + acts_as


def base_of(tile: int) -> int:
    return tile % SPECIAL


def picture_of(tile: int) -> int:
    """Returns a tile's picture in tiles.txt. A base tile has the blank picture, which is 0."""
    return tile // SPECIAL


RISING_MIRROR = special(picture=1, acts_as=MIRROR)
FALLING_MIRROR = special(picture=2, acts_as=MIRROR + FALLING)
RISING_TURNER = special(picture=3, acts_as=MIRROR + TURNING)
FALLING_TURNER = special(picture=4, acts_as=MIRROR + TURNING + FALLING)
ICE = special(picture=5, acts_as=FLOOR)
# The conveyors' pictures are in the order of the four directions.
CONVEYOR_UP = special(picture=6, acts_as=FLOOR)
CONVEYOR_RIGHT = special(picture=7, acts_as=FLOOR)
CONVEYOR_DOWN = special(picture=8, acts_as=FLOOR)
CONVEYOR_LEFT = special(picture=9, acts_as=FLOOR)


def turned(mirror: int) -> int:
    """Returns the special tile that a turning mirror becomes."""
    return FALLING_TURNER if mirror == RISING_TURNER else RISING_TURNER
