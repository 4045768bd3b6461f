"""The bounce resolver, against a ray traced through the tiles in exact fractions."""

import math
import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics.flight import MAX_STEP, Flight, clear_steps, in_sight, step
from game.physics.headings import HEADINGS, across, down, heading_of, turn_between
from game.physics.path import Path
from game.physics.tiles import BRICK, PIT, WALL
from game.physics.units import COLUMNS, ROWS, TILE
from tests.physics.maps import scattered, walled
from tests.rules.kit import SHOTS

SPEEDS = sorted({shot.speed for shot in SHOTS})


def oracle(tile_map, x, y, vx, vy):
    """One unit of time, from one tile edge to the next."""
    column, row = x // TILE, y // TILE
    left = Fraction(1)
    while True:
        right, lower = (vx > 0) - (vx < 0), (vy > 0) - (vy < 0)
        to_side = Fraction((column + (vx > 0)) * TILE - x) / vx if vx else math.inf
        to_end = Fraction((row + (vy > 0)) * TILE - y) / vy if vy else math.inf
        time = min(to_side, to_end, left)
        x, y, left = x + vx * time, y + vy * time, left - time
        if not left:
            return x, y, vx, vy
        side = time == to_side and tile_map.at(column + right, row) > PIT
        end = time == to_end and tile_map.at(column, row + lower) > PIT
        if to_side == to_end and not (side or end):
            # Dead on the point of an outer corner, it goes back the way it came.
            side = end = tile_map.at(column + right, row + lower) > PIT
        column += right if time == to_side and not side else 0
        row += lower if time == to_end and not end else 0
        vx, vy = -vx if side else vx, -vy if end else vy


def state(flight):
    return flight.x, flight.y, flight.vx, flight.vy


def flying(x, y, vx, vy):
    flight = Flight()
    flight.x, flight.y, flight.vx, flight.vy = x, y, vx, vy
    return flight


def check_step(tile_map, flight):
    before = state(flight)
    bounced = step(flight, tile_map.tiles)
    assert state(flight) == oracle(tile_map, *before), before
    assert bounced == (state(flight)[2:] != before[2:])
    assert tile_map.at(flight.x // TILE, flight.y // TILE) <= PIT


def open_point(tile_map, luck):
    while True:
        x, y = luck.randrange(COLUMNS * TILE) | 1, luck.randrange(ROWS * TILE) | 1
        if tile_map.at(x // TILE, y // TILE) <= PIT:
            return x, y


@pytest.mark.parametrize("speed", SPEEDS)
def test_every_heading_at_every_kind_of_corner(speed):
    luck = random.Random(speed)
    for heading in range(HEADINGS):
        vx, vy = across(heading, speed), down(heading, speed)
        right, lower = 1 if vx > 0 else -1, 1 if vy > 0 else -1
        ahead = ((5 + right, 5), (5, 5 + lower), (5 + right, 5 + lower))
        for walls in range(8):
            tile_map = CORNERS[tuple(ahead[bit] for bit in range(3) if walls >> bit & 1)]
            # The first gap meets the corner's very point, whenever odd positions allow it.
            gaps = [(abs(vx) // 2, abs(vy) // 2)]
            gaps += [(luck.randint(0, abs(vx)), luck.randint(0, abs(vy))) for _ in range(3)]
            for gap_x, gap_y in gaps:
                x = (5 + (vx > 0)) * TILE - right * (gap_x | 1)
                y = (5 + (vy > 0)) * TILE - lower * (gap_y | 1)
                check_step(tile_map, flying(x, y, vx, vy))


class Corners(dict):
    def __missing__(self, walls):
        return self.setdefault(walls, walled(*walls))


CORNERS = Corners()


@given(st.integers(0, 10**6), st.integers(0, HEADINGS - 1), st.sampled_from(SPEEDS))
def test_long_flights_among_scattered_tiles(seed, heading, speed):
    tile_map = scattered(seed, 0.4, (WALL, BRICK, PIT))
    x, y = open_point(tile_map, random.Random(seed))
    flight = flying(x, y, across(heading, speed), down(heading, speed))
    for _ in range(150):
        check_step(tile_map, flight)


def test_a_diagonal_gap_is_closed():
    flight = flying(6 * TILE - 101, 6 * TILE - 101, 202, 202)
    step(flight, walled((6, 5), (5, 6)).tiles)
    assert state(flight) == (6 * TILE - 101, 6 * TILE - 101, -202, -202)


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_path_agrees_with_stepping(speed):
    for heading in range(HEADINGS):
        tile_map = scattered(heading, 0.15)
        x, y = open_point(tile_map, random.Random(heading + speed))
        if heading % 16 == 0:
            # On a tile's diagonal, so that it passes exactly through corners.
            x, y = x // TILE * TILE + 1, y // TILE * TILE + (1 if heading % 64 == 48 else TILE - 1)
        start = x, y, across(heading, speed), down(heading, speed)
        flight, path = flying(*start), Path(tile_map.tiles)
        path.follow(flight)
        steps = bounces = 0
        for _ in range(8):
            assert (state(path), path.start, path.bounces) == (state(flight), steps, bounces)
            assert not any(step(flight, tile_map.tiles) for _ in range(path.length))
            bounces += step(flight, tile_map.tiles)
            steps += path.length + 1
            path.next_leg()


@pytest.mark.parametrize("gain", [1, 4, 8])
def test_a_gain_adds_speed_at_each_bounce_but_never_enough_to_skip_a_tank(gain):
    tiles = walled().tiles
    for heading in range(3, HEADINGS, 7):
        flight = flying(5 * TILE + 1, 5 * TILE + 1, across(heading, 320), down(heading, 320))
        speeds = [math.hypot(flight.vx, flight.vy)]
        while flight.bounces < 20:
            if step(flight, tiles, gain):
                speeds.append(math.hypot(flight.vx, flight.vy))
                assert flight.vx % 2 == flight.vy % 2 == 0
        assert speeds == sorted(speeds) and speeds[0] < speeds[-1] <= MAX_STEP


def test_sight_crosses_pits_but_not_walls():
    look = TILE + 1, TILE + 1, 6 * TILE, 0
    assert in_sight(walled((4, 1), tile=PIT).tiles, *look)
    assert not in_sight(walled((4, 1)).tiles, *look)
    assert clear_steps(walled((4, 1)).tiles, TILE + 1, TILE + 1, 512, 0) == 11


@pytest.mark.parametrize("speed", SPEEDS)
def test_headings_are_true_and_even(speed):
    for heading in range(HEADINGS):
        vx, vy = across(heading, speed), down(heading, speed)
        angle = math.tau * heading / HEADINGS
        assert vx % 2 == vy % 2 == 0
        assert math.hypot(vx - speed * math.sin(angle), vy + speed * math.cos(angle)) < 1.6
        assert heading_of(vx, vy) == heading
        assert turn_between(heading, (heading + 127) % HEADINGS) == -1
