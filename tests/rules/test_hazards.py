"""Sentries, crates and the fire."""

import random

import pytest

from game.physics.tilemap import STEPS, cell_at
from game.physics.tiles import BRICK, PIT, WALL
from game.physics.units import PIXEL, TILE
from game.rules import events, ground
from game.rules.crate import AWAY, FALLING, LANDED, Crate
from game.rules.triggers import equip
from game.rules.weapons import ITEMS, SHIELD
from tests.physics.maps import clearance
from tests.rules.kit import DOWN, EAST, ITEM, UP, Arena, cell, column_of

ASIDE = (150, 104, UP)


@pytest.mark.parametrize("direction", range(4))
def test_a_sentry_glides_from_edge_to_edge(direction):
    arena = Arena(ASIDE, sentries=[(cell(5, 5), direction)])
    (sentry,) = arena.world.sentries
    cells, directions = [cell(5, 5)], set()
    for _ in range(900):
        x, y = sentry.x, sentry.y
        arena.run(1)
        assert 0 < abs(sentry.x - x) + abs(sentry.y - y) < PIXEL
        directions.add(sentry.direction)
        if cell_at(sentry.x, sentry.y) != cells[-1]:
            cells.append(cell_at(sentry.x, sentry.y))
    assert cells[1] - cells[0] == STEPS[direction]
    assert directions == {direction, direction ^ 2}
    line = [(column, 5) for column in range(20)] if direction & 1 else column_of(5)
    assert set(cells) == {cell(*place) for place in line}


@pytest.mark.parametrize("seed", range(12))
def test_a_sentry_never_enters_a_blocked_tile_however_it_is_knocked(seed):
    luck = random.Random(seed)
    places = [(column, row) for column in range(17) for row in range(14) if (column, row) != (1, 1)]
    tiles = {tile: luck.sample(places, 25) for tile in (WALL, BRICK, PIT)}
    tiles[WALL] += column_of(17)
    arena = Arena(ASIDE, tiles=tiles, sentries=[(cell(1, 1), seed & 3)])
    (sentry,) = arena.world.sentries
    shell = arena.world.shells.pool[0]
    for _ in range(1500):
        if luck.random() < 0.05:
            sentry.hits_left = 3
            shell.vx, shell.vy = luck.randint(-9, 9), luck.randint(-9, 9)
            sentry.struck(arena.world, shell)
        arena.run(1)
        assert arena.world.map.at(sentry.x // TILE, sentry.y // TILE) <= PIT


def test_a_sentry_between_two_walls_stands_still():
    arena = Arena(ASIDE, tiles={WALL: [(4, 5), (6, 5)]}, sentries=[(cell(5, 5), 1)])
    arena.run(101)
    (sentry,) = arena.world.sentries
    assert (sentry.x, sentry.y, sentry.direction) == (44 * PIXEL, 44 * PIXEL, 1)


def test_a_sentry_takes_three_hits_each_knocking_it_back_if_there_is_room():
    walls = [(column, row) for column in (4, 6) for row in (5, 6)] + [(5, 7)]
    arena = Arena(ASIDE, tiles={WALL: walls}, sentries=[(cell(5, 5), 1)])
    (sentry,) = arena.world.sentries
    for hits_left in (2, 1, 0):
        arena.shoot(44, 20, DOWN)
        arena.run(40)
        assert (sentry.hits_left, sentry.y, arena.shells) == (hits_left, 52 * PIXEL, [])
    assert not sentry.in_play


@pytest.mark.parametrize(("y", "kills"), [(52, [(0, None, 0)]), (53, [])])
def test_a_sentry_kills_by_the_circle_test(y, kills):
    arena = Arena((80, y, UP), sentries=[(cell(5, 5), 1)])
    arena.run(150)
    assert arena.kills == kills


def test_a_shield_survives_a_sentrys_touch():
    arena = Arena((80, 48, UP), sentries=[(cell(5, 5), 1)])
    equip(arena.tank, SHIELD)
    arena.until(lambda: not arena.tank.shield, 150)
    arena.run(30)
    assert arena.tank.alive


def test_crates_fall_are_collected_and_come_again_elsewhere():
    crate = Crate(5, 10)
    arena = Arena(ASIDE, tiles={WALL: column_of(6, range(10))}, crates=[crate])
    places, items = [None], set()
    for _ in range(60):
        arena.until(lambda: crate.state == FALLING, 60)
        x = crate.x
        assert crate.y == 0
        arena.until(lambda: crate.state != FALLING, 200)
        assert crate.x == x and (crate.x, crate.y) != places[-1]
        assert clearance(arena.world.map, crate.x, crate.y) >= 5
        places.append((crate.x, crate.y))
        items.add(crate.item)
        if crate.state == LANDED:
            arena.tank.x, arena.tank.y = crate.x, crate.y
            arena.world.index.place(arena.tank)
            arena.run(1)
        assert crate.state == AWAY
        arena.tank.x, arena.tank.y = 150 * PIXEL, 104 * PIXEL
        arena.world.index.place(arena.tank)
    assert items == set(ITEMS) and len(set(places)) > 40
    assert arena.count(events.PICKUP) == 60


@pytest.mark.parametrize(("x", "collected"), [(52, True), (53, False)])
def test_a_crate_lands_on_its_spot_and_is_collected_by_the_circle_test(x, collected):
    arena = Arena((x, 44, UP), crates=[Crate(1, 999)], spots=[cell(5, 5)])
    arena.run(70)
    assert not arena.count(events.PICKUP)
    arena.run(10)
    assert arena.count(events.PICKUP) == collected


def test_only_one_homing_missile_is_ever_on_offer():
    crate = Crate(1, 1)
    arena = Arena(ASIDE, crates=[crate])
    equip(arena.tank, ITEM["Homing"])
    for _ in range(100):
        arena.until(lambda: crate.state == FALLING, 50)
        assert crate.item != ITEM["Homing"]
        crate.leave(arena.world)


def test_the_fire_warns_two_seconds_ahead_and_leaves_nowhere_to_hide():
    arena = Arena((80, 56, UP), (6, 6, EAST), fire_at=10)
    equip(arena.tank, SHIELD)
    features = arena.world.ground.features
    warned, lit = {}, {}
    for tick in range(1900):
        arena.run(1)
        changed = arena.world.ground.changed_cell(arena.world.ground.changes - 1)
        if features[changed]:
            (lit if features[changed] == ground.FIRE else warned).setdefault(changed, tick)
    assert len(lit) == 280 and all(lit[place] - warned[place] >= 120 for place in lit)
    assert arena.kills == [(1, None, 0), (0, None, 0)] and arena.count(events.ALARM) == 1


def test_a_tank_touches_exactly_what_it_overlaps_however_the_tiles_fall():
    luck = random.Random(2)
    touches = 0
    for _ in range(400):
        crate = Crate(1 << 20, 1)
        arena = Arena((luck.randrange(20, 140), luck.randrange(20, 90), 0), crates=[crate])
        dx, dy = (luck.randrange(-11 * PIXEL, 11 * PIXEL) for _ in "xy")
        crate.state, crate.x, crate.y = LANDED, arena.tank.x + dx, arena.tank.y + dy
        arena.world.index.place(crate)
        arena.run(1)
        touches += crate.state == AWAY
        assert (crate.state == AWAY) == (dx * dx + dy * dy < (9 * PIXEL) ** 2)
    assert 100 < touches < 300
