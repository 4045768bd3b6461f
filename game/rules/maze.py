"""A new maze for each round: connected, with loops, and fair to every start."""

from micropython import const

from game.physics.tilemap import BRICK, COLUMNS, FLOOR, STRIDE, TILE, WALL
from game.rules import Dice
from game.rules.kinds import Kind
from game.rules.world import Level

_NAMES = "player red gold violet"
# Rooms in a row, and in all.
WIDE = const(7)
_ROOMS = const(35)
_PITCH = const(3)
# The corner rooms, with opposite ones in turn.
_STARTS = ((0, 34, 6, 28), (6, 28, 0, 34))
# The chance of a door that is not needed, and else of bricks.
_DOORS_IN_100 = const(42)
_BRICKS_IN_100 = const(18)
# Sentries patrol up and down from the first pair of rooms, or across from the second.
# So they never pass a start, and never trap a tank between them.
_POSTS = ((16, 18), (10, 24))


def make_maze(dice: Dice, tanks: int, sentries: int = 0) -> Level:
    """The maze looks the same when turned half round, so opposite starts are equal."""
    level = Level()
    rows = level.rows
    for place in range(len(rows)):
        if place % COLUMNS % _PITCH == 2 or place // COLUMNS % _PITCH == 2:
            rows[place] = WALL
    _clear_posts(rows, _carve(rows, dice) - 1)
    for number, room in enumerate(_STARTS[dice.below(2)][:tanks]):
        column, row = _corner_of(room)
        level.starts.append((Kind(_NAMES.split()[number]), (column + 1) * TILE, (row + 1) * TILE))
    direction = dice.below(4)
    for index, room in enumerate(_POSTS[direction & 1][:sentries]):
        column, row = _corner_of(room)
        level.sentries.append(((row + index) * STRIDE + column + index, direction ^ 2 * index))
    return level


def _corner_of(room: int) -> tuple[int, int]:
    return room % WIDE * _PITCH, room // WIDE * _PITCH


def _carve(rows: bytearray, dice: Dice) -> int:
    """Kruskal's method. Returns how many pairs of spare doors, and so of loops, it opened."""
    # A door is twice its room's number, plus 1 if it leads down, not right.
    doors = [2 * room for room in range(_ROOMS) if room % WIDE < WIDE - 1]
    doors += [2 * room + 1 for room in range(_ROOMS - WIDE)]
    doors = [door for door in doors if door < _opposite(door)]
    for last in range(len(doors) - 1, 0, -1):
        other = dice.below(last + 1)
        doors[last], doors[other] = doors[other], doors[last]
    # Walls across the edges, and one beside the middle room, hide the corners from each other.
    screens = (2 * (1 + dice.below(4)), 2 * WIDE * (1 + dice.below(2)) + 1, 2 * 16)
    groups = list(range(_ROOMS))
    loops = 0
    for door in doors:
        if door in screens or _opposite(door) in screens:
            continue
        new = join(groups, door)
        new = join(groups, _opposite(door)) or new
        if new or not loops or dice.below(100) < _DOORS_IN_100:
            loops += not new
            _set_door(rows, door, FLOOR)
        elif dice.below(100) < _BRICKS_IN_100:
            _set_door(rows, door, BRICK)
    return loops


def _opposite(door: int) -> int:
    return 2 * (_ROOMS - 1 - beyond(door)) + (door & 1)


def beyond(door: int) -> int:
    return (door >> 1) + (WIDE if door & 1 else 1)


def join(groups: list[int], door: int) -> bool:
    """Makes one region of the two beside a door, and says whether they were apart."""
    one = door >> 1
    other = beyond(door)
    while groups[one] != one:
        one = groups[one]
    while groups[other] != other:
        other = groups[other]
    groups[one] = other
    return one != other


def _set_door(rows: bytearray, door: int, tile: int) -> None:
    column, row = _corner_of(door >> 1)
    first = row * COLUMNS + column + (2 * COLUMNS if door & 1 else 2)
    for place in (first, first + (1 if door & 1 else COLUMNS)):
        rows[place] = rows[-1 - place] = tile


def _clear_posts(rows: bytearray, pairs: int) -> None:
    """Makes halls. Each post that goes takes a loop with it."""
    for row in (2, 5):
        for place in range(row * COLUMNS + 2, (row + 1) * COLUMNS, _PITCH):
            total = rows[place - 1] + rows[place + 1] + rows[place - COLUMNS]
            if pairs and not total + rows[place + COLUMNS]:
                rows[place] = rows[-1 - place] = FLOOR
                pairs -= 1
