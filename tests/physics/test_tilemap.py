import random

import pytest

from game.physics.bodies import Body, BodyIndex
from game.physics.flow_field import FlowField
from game.physics.tilemap import (
    CELLS,
    STEPS,
    STRIDE,
    TileMap,
    cell_at,
    corner_near,
    drivable_near,
    left_of,
    top_of,
)
from game.physics.tiles import BRICK, FLOOR, WALL
from game.physics.units import COLUMNS, ROWS, TILE
from tests.physics.maps import scattered, walled


def test_all_round_the_map_is_solid_without_a_bounds_test():
    tile_map = TileMap(bytes(280))
    for column in range(-1, COLUMNS + 1):
        for row in range(-1, ROWS + 1):
            expected = FLOOR if 0 <= column < COLUMNS and 0 <= row < ROWS else WALL
            assert tile_map.tiles[cell_at(column * TILE + 1, row * TILE + 1)] == expected
            assert tile_map.at(column, row) == expected
    assert tile_map.at(-500, 3) == tile_map.at(3, 500) == WALL


def test_positions_and_tiles_convert_both_ways():
    cell = cell_at(5 * TILE, 4 * TILE - 1)
    assert (left_of(cell), top_of(cell)) == (5 * TILE, 3 * TILE)
    assert corner_near(5 * TILE + TILE // 2 - 1, 3 * TILE - TILE // 2) == cell


def test_a_tank_fits_on_a_corner_between_four_floor_tiles():
    tile_map = walled((5, 5), tile=BRICK)
    cell = 5 * STRIDE + 5
    assert sum(tile_map.drivable) == (COLUMNS - 1) * (ROWS - 1) - 4
    assert not any(tile_map.drivable[cell + step] for step in (0, 1, STRIDE, STRIDE + 1))
    tile_map.put(cell, FLOOR)
    assert tile_map.drivable == TileMap(bytes(280)).drivable


def test_the_index_finds_exactly_the_bodies_nearby():
    luck = random.Random(1)
    index = BodyIndex()
    bodies = [Body(0) for _ in range(8)]
    for number, body in enumerate(bodies):
        body.bit = 1 << number
    for _ in range(3000):
        body = luck.choice(bodies)
        if luck.random() < 0.2:
            index.remove(body)
            continue
        body.x, body.y = luck.randrange(COLUMNS * TILE), luck.randrange(ROWS * TILE)
        index.place(body)
        apart = {
            other.bit: max(abs(other.column - body.column), abs(other.row - body.row))
            for other in bodies
            if other.in_play
        }
        within_one = sum(bit for bit, tiles in apart.items() if tiles <= 1)
        assert index.columns[body.column] & index.rows[body.row] == within_one


@pytest.mark.parametrize("density", [0, 0.03, 0.08, 0.2])
def test_a_route_is_a_shortest_way_however_it_is_sliced(density):
    flow_field = FlowField()
    for seed in range(70):
        drivable = scattered(seed, density).drivable
        goal = random.Random(seed).choice([corner for corner in range(CELLS) if drivable[corner]])
        distances = {goal: 0}
        for corner in (queue := [goal]):
            for neighbour in (corner + step for step in STEPS):
                if drivable[neighbour] and neighbour not in distances:
                    distances[neighbour] = distances[corner] + 1
                    queue.append(neighbour)
        flow_field.start(goal)
        while flow_field.spread(drivable, 1 + seed % 7):
            pass
        for corner in range(CELLS):
            assert flow_field.reached(corner) == (corner in distances)
        for corner, distance in distances.items():
            assert distances[flow_field.after(corner)] == max(distance - 1, 0)


def test_a_route_may_be_asked_for_any_corner():
    tile_map = walled((18, 13), (19, 12))
    flow_field = FlowField()
    for corner in range(CELLS):
        flow_field.start(drivable_near(tile_map.drivable, left_of(corner), top_of(corner)))
        assert not flow_field.spread(tile_map.drivable, CELLS)
        assert flow_field.reached(flow_field.goal)
