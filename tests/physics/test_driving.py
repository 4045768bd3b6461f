import copy
import itertools
import math
import random

import pytest

from game.physics.bodies import Body
from game.physics.driving import drive
from game.physics.headings import HEADINGS, across, down
from game.physics.tilemap import CELLS, TileMap, left_of, top_of
from game.physics.tiles import PIT, WALL
from game.physics.units import PIXEL, TILE
from game.rules.tank_specs import TANK_RADIUS
from tests.physics.maps import clearance, scattered, walled

SPEED = 204


def tank_at(x, y):
    body = Body(TANK_RADIUS)
    body.x, body.y = x, y
    return body


def go(tile_map, body, heading, ticks, others=(), speed=SPEED):
    """Drives, and returns the pixels between start and end."""
    x, y = body.x, body.y
    bodies = {1 << at: other for at, other in enumerate(others) if other is not body}
    dx, dy = across(heading, speed), down(heading, speed)
    for _ in range(ticks):
        drive(tile_map.tiles, body, dx, dy, bodies, sum(bodies))
    return math.hypot(body.x - x, body.y - y) / PIXEL


@pytest.mark.parametrize("tile", [WALL, PIT])
def test_it_stops_touching_a_wall_or_a_pit(tile):
    body = tank_at(4 * TILE, 5 * TILE)
    go(walled((8, 4), (8, 5), tile=tile), body, 32, 60)
    assert (body.x, body.y) == (8 * TILE - TANK_RADIUS, 5 * TILE)


@pytest.mark.parametrize("heading", range(1, 32))
def test_it_slides_along_a_wall_at_any_angle(heading):
    body = tank_at(2 * TILE, TANK_RADIUS)
    go(TileMap(bytes(280)), body, heading, 50)
    assert (body.x, body.y) == (2 * TILE + 50 * across(heading, SPEED), TANK_RADIUS)


@pytest.mark.parametrize("overlap", range(1, TANK_RADIUS, 97))
def test_it_slides_round_a_corner(overlap):
    body = tank_at(4 * TILE, 6 * TILE + TANK_RADIUS - overlap)
    go(walled((6, 5)), body, 32, 70)
    assert body.x > 7 * TILE


@pytest.mark.parametrize("sunk", [1, 256, 512, 1000])
def test_a_tank_put_into_a_wall_drives_out_and_no_further_in(sunk):
    for heading in range(HEADINGS):
        body = tank_at(10 * TILE, TANK_RADIUS - sunk)
        go(TileMap(bytes(280)), body, heading, 10)
        assert body.y == TANK_RADIUS - sunk + 10 * max(down(heading, SPEED), 0)


def test_tanks_that_meet_head_on_pass_each_other():
    pair = tank_at(5 * TILE, 7 * TILE), tank_at(9 * TILE, 7 * TILE)
    for _ in range(80):
        go(TileMap(bytes(280)), pair[0], 32, 1, pair)
        go(TileMap(bytes(280)), pair[1], 96, 1, pair)
    assert pair[0].x > pair[1].x


@pytest.mark.parametrize("offset", [0, 1, 700, 2000])
def test_tanks_put_on_top_of_each_other_can_part(offset):
    pair = tank_at(9 * TILE, 7 * TILE), tank_at(9 * TILE + offset, 7 * TILE)
    assert go(TileMap(bytes(280)), pair[0], 96, 20, pair) > 15


@pytest.mark.parametrize("seed", range(30))
def test_a_scrum_never_sinks_overlaps_or_locks(seed):
    luck = random.Random(seed)
    tile_map = scattered(seed, 0.06 + seed % 3 * 0.06, (WALL, PIT))
    corners = [corner for corner in range(CELLS) if tile_map.drivable[corner]]
    luck.shuffle(corners)
    tanks = []
    for x, y in ((left_of(corner), top_of(corner)) for corner in corners):
        if len(tanks) < 5 and all(math.hypot(x - t.x, y - t.y) >= 2 * TANK_RADIUS for t in tanks):
            tanks.append(tank_at(x, y))
    for _ in range(25):
        # Half of them chase the first. The highest speed is that of a knock-back.
        chase = [round(math.atan2(tanks[0].x - t.x, t.y - tanks[0].y) * 20.4) for t in tanks]
        plans = [
            (luck.choice((way, luck.randrange(128))), luck.choice((62, 230, 480))) for way in chase
        ]
        for _ in range(25):
            for tank, (heading, speed) in zip(tanks, plans, strict=True):
                assert go(tile_map, tank, heading, 1, tanks, speed) * PIXEL <= 1.1 * speed + 12
                assert clearance(tile_map, tank.x, tank.y) >= 3.9
        for one, other in itertools.combinations(tanks, 2):
            assert math.hypot(one.x - other.x, one.y - other.y) >= 2 * TANK_RADIUS
        for tank in tanks:
            ways = range(0, HEADINGS, 4)
            assert any(go(tile_map, copy.copy(tank), way, 5) > 2 for way in ways)
        assert any(
            go(tile_map, copy.copy(tank), way, 5, [t for t in tanks if t is not tank]) > 2
            for tank in tanks
            for way in range(0, HEADINGS, 8)
        )
