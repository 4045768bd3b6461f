import itertools
import math
from collections import Counter

import pytest

from game.physics import flight
from game.physics.tilemap import CELLS, STEPS, TileMap, cell_of, corner_near, left_of, top_of
from game.physics.tiles import SPECIAL
from game.physics.units import PIXEL, TILE
from game.rules.maze import make_maze
from game.rules.rng import Rng
from tests.physics.test_flight import flying

SEEDS = range(400)


def starts_of(level):
    return [(start.x, start.y) for start in level.starts]


@pytest.fixture(scope="module", params=[False, True], ids=["plain", "mirrors"])
def mazes(request):
    levels = [make_maze(Rng(seed), 4, 2, request.param) for seed in SEEDS]
    return [(level, TileMap(level.terrain)) for level in levels]


def test_every_maze_is_new_and_the_same_from_both_ends(mazes):
    assert len({bytes(level.terrain) for level, _ in mazes}) == len(SEEDS)
    for level, _ in mazes:
        assert level.terrain == level.terrain[::-1]
        (x, y), (other_x, other_y) = starts_of(level)[:2]
        assert (x + other_x, y + other_y) == (160 * PIXEL, 112 * PIXEL)


def test_every_maze_is_connected_and_has_loops(mazes):
    for level, tile_map in mazes:
        seen = {corner_near(*starts_of(level)[0])}
        for corner in (queue := list(seen)):
            fresh = {corner + step for step in STEPS if tile_map.drivable[corner + step]} - seen
            seen |= fresh
            queue += fresh
        assert len(seen) == sum(tile_map.drivable)
        links = sum(corner + step in seen for corner in seen for step in STEPS[1:3])
        squares = sum({c + 1, c + STEPS[2], c + STEPS[2] + 1} <= seen for c in seen)
        # Euler's formula: the faces that are not open floor are walls to drive round.
        assert links - len(seen) + 1 - squares >= 2


def test_starts_are_far_apart_with_no_line_of_fire(mazes):
    for level, tile_map in mazes[:150]:
        for (x, y), (to_x, to_y) in itertools.combinations(starts_of(level), 2):
            length = math.hypot(to_x - x, to_y - y)
            assert length >= 96 * PIXEL
            # Not even to the edge of the other's hull.
            for side in (-6.5, -3, 0, 3, 6.5):
                dx = to_x - x + side * PIXEL * (to_y - y) / length
                dy = to_y - y - side * PIXEL * (to_x - x) / length
                shot = flying(x | 1, y | 1, 2 * round(dx / 200), 2 * round(dy / 200))
                assert any(flight.step(shot, tile_map.tiles) for _ in range(100))


def test_most_mazes_get_two_mirrors_that_each_turn_a_shot_round_a_corner():
    with_mirrors = 0
    for seed in SEEDS:
        terrain = make_maze(Rng(seed), 4, 2, mirrors=True).terrain
        places = [place for place, tile in enumerate(terrain) if tile >= SPECIAL]
        assert len(places) in (0, 4)
        with_mirrors += bool(places)
        tiles = TileMap(terrain).tiles
        for cell in map(cell_of, places):
            lanes = [step for step in STEPS if not any(tiles[cell + n * step] for n in (1, 2, 3))]
            assert len(lanes) == 2 and sum(lanes) != 0, "two lanes must meet at a right angle"
    assert with_mirrors > 0.8 * len(SEEDS)


def test_sentries_keep_apart_and_away_from_the_starts(mazes):
    for level, tile_map in mazes:
        beats = []
        for patrol in level.sentry_spawns:
            cell, direction = patrol.cell, patrol.direction
            beat = {cell}
            for step in (STEPS[direction], -STEPS[direction]):
                beat |= set(
                    itertools.takewhile(
                        lambda place, tiles=tile_map.tiles: not tiles[place % CELLS],
                        itertools.count(cell, step),
                    )
                )
            beats.append(
                [(left_of(place) + TILE // 2, top_of(place) + TILE // 2) for place in beat]
            )
        assert len(beats) == 2
        for one, other in itertools.combinations([*beats, starts_of(level)], 2):
            assert min(math.dist(a, b) for a in one for b in other) > 16 * PIXEL


def test_dice_are_even_and_neighbouring_seeds_unrelated():
    rng = Rng(0)
    assert all(900 < count < 1100 for count in Counter(rng.below(6) for _ in range(6000)).values())
    firsts = Counter((Rng(seed).below(4), Rng(seed + 1).below(4)) for seed in range(1600))
    assert len(firsts) == 16 and all(60 < count < 140 for count in firsts.values())
