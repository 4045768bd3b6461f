"""Mirrors, against a ray that is traced from line to line in exact fractions."""

import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics.flight import step
from game.physics.headings import HEADINGS, across, down
from game.physics.mirrors import BOUNCED, TURNED_MIRROR
from game.physics.path import Path
from game.physics.tilemap import TileMap
from game.physics.tiles import FALLING, FLOOR, MIRROR, PIT, TURNING, WALL
from game.physics.units import COLUMNS, HALF_TILE, ROWS, TILE
from tests.physics.maps import scattered
from tests.physics.test_flight import SPEEDS, flying, open_point, state

BASES = {".": FLOOR, "#": WALL, "/": MIRROR, "\\": MIRROR | FALLING, "z": MIRROR | TURNING}
FIXED = (WALL, MIRROR, MIRROR | FALLING)
# The traced ray starts this far to one side, so that it never meets the very point of a corner.
HAIR = Fraction(1, 10**9)


def drawn(*rows):
    """A map with these rows at column 4, row 4."""
    terrain = bytearray(COLUMNS * ROWS)
    for row, letters in enumerate(rows, 4):
        for column, letter in enumerate(letters, 4):
            terrain[row * COLUMNS + column] = BASES[letter]
    return TileMap(terrain)


def lines_near(tile_map, x, y):
    """The ends of each mirror and each face of a wall round a point."""
    for column in range(x // TILE - 1, x // TILE + 2):
        for row in range(y // TILE - 1, y // TILE + 2):
            tile = tile_map.at(column, row)
            left, top, right, bottom = (TILE * one for one in (column, row, column + 1, row + 1))
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            if tile >= MIRROR:
                yield corners[0::2] if tile & FALLING else corners[1::2]
            elif tile > PIT:
                yield from zip(corners, corners[1:] + corners[:1], strict=True)


def traced(tile_map, x, y, vx, vy):
    """Where one step ends, its velocity there, and whether it met any line."""
    lines = list(lines_near(tile_map, x, y))
    x, left, bounced = x + (HAIR if vx > 0 else -HAIR), Fraction(1), False
    while True:
        hits = []
        for (ax, ay), (bx, by) in lines:
            ex, ey = (bx - ax) // TILE, (by - ay) // TILE
            if cross := vx * ey - vy * ex:
                time = Fraction((ax - x) * ey - (ay - y) * ex) / cross
                along = Fraction((ax - x) * vy - (ay - y) * vx) / cross
                if 0 < time <= left and 0 <= along <= TILE:
                    hits.append((time, ex, ey))
        if not hits:
            return (round(x + vx * left), round(y + vy * left), vx, vy), bounced
        time, ex, ey = min(hits)
        x, y, left, bounced = x + vx * time, y + vy * time, left - time, True
        twice_along = 2 * (vx * ex + vy * ey) // (ex * ex + ey * ey)
        vx, vy = twice_along * ex - vx, twice_along * ey - vy


def is_on_mirror(tile_map, x, y):
    tile = tile_map.at(x // TILE, y // TILE)
    return tile >= MIRROR and (x - y if tile & FALLING else x + y) % TILE == 0


def check_step(tile_map, flight):
    before = state(flight)
    expected, bounced = traced(tile_map, *before)
    report = step(flight, tile_map.tiles)
    assert not is_on_mirror(tile_map, flight.x, flight.y)
    if is_on_mirror(tile_map, *expected[:2]):
        assert abs(flight.x - expected[0]) + abs(flight.y - expected[1]) == 2
    else:
        assert (state(flight), bool(report & BOUNCED)) == (expected, bounced), before


@pytest.mark.parametrize(("mark", "turned"), [("/", (-100, -300)), ("\\", (100, 300))])
@pytest.mark.parametrize("way", [1, -1])
def test_both_faces_turn_a_shot_as_the_mark_shows(mark, turned, way):
    middle = 4 * TILE + HALF_TILE
    flight = flying(middle - way * 151, middle - way * 51, way * 300, way * 100)
    assert step(flight, drawn(mark).tiles) & BOUNCED
    assert (way * flight.vx, way * flight.vy, flight.bounces) == (*turned, 1)


@pytest.mark.parametrize("arrangement", range(4**4))
def test_every_arrangement_of_tiles_round_a_corner(arrangement):
    marks = ["./\\#"[arrangement >> shift & 3] for shift in (0, 2, 4, 6)]
    tile_map = drawn(marks[:2], marks[2:])
    luck = random.Random(arrangement)
    diagonals = range(HEADINGS // 8, HEADINGS, HEADINGS // 4)
    for heading in [*diagonals, *luck.sample(range(HEADINGS), 8)]:
        speed = luck.choice(SPEEDS)
        vx, vy = across(heading, speed), down(heading, speed)
        # The first start aims at the corner's very point, whenever odd positions allow it.
        for share in (0.5, luck.random()):
            x = 5 * TILE - (int(vx * share) | 1)
            y = 5 * TILE - (int(vy * (share if share == 0.5 else luck.random())) | 1)
            is_free = not PIT < tile_map.at(x // TILE, y // TILE) < MIRROR
            if is_free and {"/", "\\"} & {*marks} and not is_on_mirror(tile_map, x, y):
                check_step(tile_map, flying(x, y, vx, vy))


@given(st.integers(0, 10**6), st.integers(0, HEADINGS - 1), st.sampled_from(SPEEDS))
def test_long_flights_among_scattered_mirrors(seed, heading, speed):
    tile_map = scattered(seed, 0.5, FIXED[1:] * 2 + (WALL, PIT))
    x, y = open_point(tile_map, random.Random(seed))
    # From this start, a diagonal shot does not pass exactly through corners.
    y += 2 * ((x - y) % TILE == 0 or (x + y) % TILE == 0) * (1 if y % TILE < HALF_TILE else -1)
    flight = flying(x, y, across(heading, speed), down(heading, speed))
    for _ in range(40):
        check_step(tile_map, flight)


CAGES = {
    "diamond": ("./\\.", "/..\\", "\\../", ".\\/."),
    "wedge": ("...#", "../#", "./.#", "####"),
    "star": ("####", "\\../", "/..\\", "####"),
}


@pytest.mark.parametrize("cage", CAGES)
@pytest.mark.parametrize("speed", SPEEDS)
def test_no_shot_leaks_out_of_a_cage(cage, speed):
    tiles = drawn(*CAGES[cage]).tiles
    for heading in range(HEADINGS):
        # These starts lie on the tile's diagonals, so that shots meet the joints exactly.
        for offset in (1, -1):
            x, y = 6 * TILE + HALF_TILE + offset, 6 * TILE + HALF_TILE + 1
            flight = flying(x, y, across(heading, speed), down(heading, speed))
            for _ in range(120):
                step(flight, tiles)
            assert 4 * TILE < flight.x < 8 * TILE and 4 * TILE < flight.y < 8 * TILE


def test_a_shot_that_stops_on_a_mirror_and_turns_stays_on_its_side():
    tiles = drawn("\\").tiles
    for heading in range(HEADINGS):
        flight = flying(4 * TILE + 701, 4 * TILE + 1001, 300, 0)
        step(flight, tiles)
        flight.vx, flight.vy = across(heading, 300), down(heading, 300)
        step(flight, tiles)
        assert flight.x < flight.y


@pytest.mark.parametrize("height", [101, HALF_TILE + 1, TILE - 101])
def test_a_turning_mirror_sends_shots_up_and_down_in_turn(height):
    tiles = drawn("z").tiles
    for way in (-1, 1, -1):
        flight = flying(3 * TILE + 1, 4 * TILE + height, 320, 0)
        turns = sum(bool(step(flight, tiles) & TURNED_MIRROR) for _ in range(24))
        assert (flight.vx, flight.vy, flight.bounces, turns) == (0, way * 320, 1, 1)


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_path_agrees_with_stepping_and_turns_no_real_mirror(speed):
    for heading in range(HEADINGS):
        tile_map = scattered(heading, 0.3, (*FIXED, MIRROR | TURNING))
        x, y = open_point(tile_map, random.Random(heading + speed))
        flight = flying(x, y, across(heading, speed), down(heading, speed))
        before, stepped = bytes(tile_map.tiles), bytearray(tile_map.tiles)
        path = Path(tile_map.tiles)
        path.follow(flight)
        for _ in range(30):
            assert not any(step(flight, stepped) & BOUNCED for _ in range(path.length))
            step(flight, stepped)
            path.next_leg()
            assert (state(path), path.bounces) == (state(flight), flight.bounces)
        assert tile_map.tiles == before
