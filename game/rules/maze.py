"""A new maze for each round: connected, with loops, and fair to every start.

Rooms are two tiles square, and are numbered row by row. A door is twice its room's number, plus 1
if it leads down and not right.
"""

from game.physics.headings import DIRECTIONS, reverse
from game.physics.tilemap import STRIDE
from game.physics.tiles import BRICK, FALLING_MIRROR, FLOOR, RISING_MIRROR, WALL
from game.physics.units import COLUMNS, PLACES, ROWS, TILE
from game.rules.level import Level, SentrySpawn, Spawn
from game.rules.rng import Rng
from game.rules.tank_specs import DUELLISTS

_ROOMS_ACROSS = 7
_ROOMS_DOWN = 5
ROOMS = _ROOMS_ACROSS * _ROOMS_DOWN
_ROOM_TILES = 2
# This is the distance from one room to the next, the wall included.
_PITCH = _ROOM_TILES + 1
_LEADS_DOWN = 1

# Tanks start in the corner rooms, each pair in opposite corners.
_START_ROOMS = ((0, 34, 6, 28), (6, 28, 0, 34))
_BESIDE_MIDDLE_ROOM = ROOMS // 2 - 1
# Sentries patrol up and down from the first pair of rooms, or across from the second.
# So they never pass a start, and never trap a tank between them.
_PATROL_ROOMS = ((16, 18), (10, 24))
# Mirrors may go in the rooms before the middle one, but for those where a tank or a sentry starts.
_MIRROR_ROOMS = (1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15)
_SPARE_DOOR_PERCENT = 42
_BRICKS_PERCENT = 18


# compiler: set-up rules
def make_maze(rng: Rng, tanks: int, sentries: int = 0, mirrors: bool = False) -> Level:
    """The maze looks the same when turned half round, so opposite starts are equal."""
    level = Level()
    terrain = level.terrain
    for place in range(PLACES):
        if place % COLUMNS % _PITCH == _ROOM_TILES or place // COLUMNS % _PITCH == _ROOM_TILES:
            terrain[place] = WALL
    _clear_posts(terrain, _carve(terrain, rng) - 1)
    if mirrors:
        _add_mirrors(terrain)
    for spec, room in zip(DUELLISTS[:tanks], _START_ROOMS[rng.below(2)]):
        level.starts.append(Spawn(spec, room_x(room), room_y(room)))
    direction = rng.below(DIRECTIONS)
    for index, room in enumerate(_PATROL_ROOMS[direction % 2][:sentries]):
        # The second sentry's start is the first's, turned half round.
        cell = (_first_row(room) + index) * STRIDE + _first_column(room) + index
        level.sentry_spawns.append(SentrySpawn(cell, reverse(direction) if index else direction))
    return level


def room_x(room: int) -> int:
    """Returns the x of a room's middle."""
    return (_first_column(room) + 1) * TILE


def room_y(room: int) -> int:
    return (_first_row(room) + 1) * TILE


def _first_column(room: int) -> int:
    return room % _ROOMS_ACROSS * _PITCH


def _first_row(room: int) -> int:
    return room // _ROOMS_ACROSS * _PITCH


def _carve(terrain: bytearray, rng: Rng) -> int:
    """Opens doors by Kruskal's method, and returns how many pairs of them make loops."""
    doors = [2 * room for room in range(ROOMS) if room % _ROOMS_ACROSS < _ROOMS_ACROSS - 1]
    doors += [2 * room + _LEADS_DOWN for room in range(ROOMS - _ROOMS_ACROSS)]
    doors = [door for door in doors if door < _opposite(door)]
    for last in range(len(doors) - 1, 0, -1):
        other = rng.below(last + 1)
        doors[last], doors[other] = doors[other], doors[last]
    # Walls across the edges, and one beside the middle room, hide the corners from each other.
    screens = (
        2 * (1 + rng.below(_ROOMS_ACROSS - 3)),
        2 * _ROOMS_ACROSS * (1 + rng.below(_ROOMS_DOWN - 3)) + _LEADS_DOWN,
        2 * _BESIDE_MIDDLE_ROOM,
    )
    regions = list(range(ROOMS))
    loops = 0
    for door in doors:
        if door in screens or _opposite(door) in screens:
            continue
        needed = _join(regions, door)
        needed = _join(regions, _opposite(door)) or needed
        if needed or not loops or rng.percent(_SPARE_DOOR_PERCENT):
            loops += not needed
            _set_door(terrain, door, FLOOR)
        elif rng.percent(_BRICKS_PERCENT):
            _set_door(terrain, door, BRICK)
    return loops


def _opposite(door: int) -> int:
    """Returns the door that takes this door's place when the maze is turned half round."""
    return 2 * (ROOMS - 1 - _room_beyond(door)) + (door & _LEADS_DOWN)


def _room_beyond(door: int) -> int:
    return door // 2 + (_ROOMS_ACROSS if door & _LEADS_DOWN else 1)


def _join(regions: list[int], door: int) -> bool:
    """Makes one region of the two beside a door, and says whether they were apart."""
    one = door // 2
    other = _room_beyond(door)
    while regions[one] != one:
        one = regions[one]
    while regions[other] != other:
        other = regions[other]
    regions[one] = other
    return one != other


def _set_door(terrain: bytearray, door: int, tile: int) -> None:
    room = door // 2
    outwards, along = (COLUMNS, 1) if door & _LEADS_DOWN else (1, COLUMNS)
    first = _first_row(room) * COLUMNS + _first_column(room) + _ROOM_TILES * outwards
    for place in (first, first + along):
        terrain[place] = terrain[-1 - place] = tile


def _clear_posts(terrain: bytearray, pairs: int) -> None:
    """Makes halls by removing pairs of lone posts. Each post that goes takes a loop with it."""
    for row in (_ROOM_TILES, _ROOM_TILES + _PITCH):
        for place in range(row * COLUMNS + _ROOM_TILES, (row + 1) * COLUMNS, _PITCH):
            beside = terrain[place - 1] or terrain[place + 1]
            if pairs and not (beside or terrain[place - COLUMNS] or terrain[place + COLUMNS]):
                terrain[place] = terrain[-1 - place] = FLOOR
                pairs -= 1


def _add_mirrors(terrain: bytearray) -> None:
    """Puts a mirror across the corner that turns a shot furthest, and across the opposite one."""
    longest = 0
    for room in _MIRROR_ROOMS:
        for across in (1, -1):
            for down in (1, -1):
                column = _first_column(room) + (across < 0)
                row = _first_row(room) + (down < 0)
                if (length := _shot_round(terrain, column, row, across, down)) > longest:
                    longest = length
                    corner = row * COLUMNS + column
                    ends = (corner + across, corner + down * COLUMNS)
                    mirror = RISING_MIRROR if across == down else FALLING_MIRROR
    if longest:
        terrain[corner] = terrain[-1 - corner] = WALL
        for place in ends:
            terrain[place] = terrain[-1 - place] = mirror


def _shot_round(terrain: bytearray, column: int, row: int, across: int, down: int) -> int:
    """Scores a room's corner by the floor along its two walls, which run `across` and `down`.

    Only a hall's corner scores, since there a tank can go round a mirror by the hall's middle.
    """
    beside = _tile_at(terrain, column - across, row)
    beyond = _tile_at(terrain, column, row - down)
    post = _tile_at(terrain, column + _ROOM_TILES * across, row + _ROOM_TILES * down)
    if beside != WALL or beyond != WALL or post != FLOOR:
        return 0
    width = height = 0
    while _tile_at(terrain, column + width * across, row) == FLOOR:
        width += 1
    while _tile_at(terrain, column, row + height * down) == FLOOR:
        height += 1
    return width * height


def _tile_at(terrain: bytearray, column: int, row: int) -> int:
    return terrain[row * COLUMNS + column] if 0 <= column < COLUMNS and 0 <= row < ROWS else WALL
