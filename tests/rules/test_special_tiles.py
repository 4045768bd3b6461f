"""Mirrors, ice and conveyors in a round."""

import itertools
import random
from copy import copy

import pytest

from game.ai.scheduler import Scheduler
from game.physics.flight import step
from game.physics.tilemap import tile_in
from game.physics.tiles import (
    CONVEYOR_DOWN,
    CONVEYOR_LEFT,
    CONVEYOR_RIGHT,
    CONVEYOR_UP,
    FALLING,
    FALLING_MIRROR,
    FALLING_TURNER,
    ICE,
    RISING_MIRROR,
    RISING_TURNER,
    WALL,
)
from game.physics.units import COLUMNS, PIXEL, ROWS, SECOND
from game.rules import events
from game.rules.commands import FORWARD
from game.rules.tank_specs import ENEMIES, HARD, HUMAN, TankSpec
from game.rules.trail import point_x, point_y
from game.rules.weapons import LASER, SHELL
from tests.rules.kit import EAST, UP, Arena, cell, column_of

EVERYWHERE = list(itertools.product(range(COLUMNS), range(ROWS)))


def shown(arena, column, row):
    return tile_in(arena.world.tiles, arena.world.specials, cell(column, row))


@pytest.mark.parametrize("shot", [SHELL, LASER], ids=lambda shot: shot.name)
def test_a_kill_by_a_mirror_counts_a_bounce_and_its_trail_bends_there(shot):
    arena = Arena((20, 60, EAST), (84, 20, UP), tiles={RISING_MIRROR: [(10, 7)]})
    arena.shoot(20, 60, EAST, shot)
    arena.until(lambda: arena.kills, 120)
    assert (arena.kills, arena.count(events.REFLECT)) == ([(1, 0, 1)], 1)
    trail = arena.tanks[1].death.trail
    assert (point_x(trail, 1), point_y(trail, 1)) == pytest.approx((84, 60), abs=3)


@pytest.mark.parametrize("mirror", [RISING_MIRROR, FALLING_MIRROR, RISING_TURNER])
def test_the_whole_of_a_mirrors_tile_stops_a_tank(mirror):
    arena = Arena((60, 60, EAST), tiles={mirror: column_of(10)})
    arena.run(60, FORWARD)
    assert arena.tank.x == 75 * PIXEL


def test_a_turning_mirror_turns_after_each_bounce():
    arena = Arena((20, 20, UP), tiles={RISING_TURNER: [(10, 7)]})
    for way, after in ((-1, FALLING_TURNER), (1, RISING_TURNER)):
        shell = arena.shoot(60, 62, EAST)
        arena.run(30)
        assert (shell.vy, shell.bounces, shown(arena, 10, 7)) == (way * SHELL.speed, 1, after)
        arena.world.shells.spend(arena.world, shell)
    assert arena.count(events.TURN) == 2


@pytest.mark.parametrize("seed", range(40))
def test_a_shell_that_coasts_among_mirrors_flies_as_if_it_took_every_step(seed):
    luck = random.Random(seed)
    places = luck.sample([place for place in EVERYWHERE if place != (10, 7)], 120)
    kinds = RISING_MIRROR, FALLING_MIRROR, RISING_TURNER, FALLING_TURNER, WALL
    arena = Arena((0, 0, UP), tiles={kind: places[at::5] for at, kind in enumerate(kinds)})
    arena.tank.alive = False
    arena.world.index.remove(arena.tank)
    shell = arena.shoot(84, 60, luck.randrange(128))
    stepped, tiles = copy(shell), bytearray(arena.world.tiles)
    for _ in range(300):
        arena.run(1)
        step(stepped, tiles)
        assert (shell.x, shell.y, arena.world.tiles) == (stepped.x, stepped.y, tiles)
    for column, row in places:
        assert shown(arena, column, row) & FALLING == tiles[cell(column, row)] & FALLING


def test_a_changed_tile_wakes_only_the_shells_that_will_pass_it():
    arena = Arena((20, 20, UP))
    passing, apart = arena.shoot(20, 62, EAST), arena.shoot(20, 90, EAST)
    arena.run(2)
    arena.world.shells.wake(arena.world.tick, 84 * PIXEL, 60 * PIXEL)
    assert not passing.coasts_until and apart.coasts_until > arena.world.tick


def test_a_shell_that_ends_on_a_turning_mirror_turns_it():
    arena = Arena((60, 60, EAST, TankSpec("test", bounces=0)), tiles={RISING_TURNER: [(10, 7)]})
    arena.tap()
    arena.until(lambda: not arena.shells, 30)
    assert shown(arena, 10, 7) == FALLING_TURNER


@pytest.mark.parametrize("heading", range(0, 128, 16))
def test_a_tank_slides_on_ice_and_then_stops(heading):
    arena = Arena((80, 56, heading), tiles={ICE: EVERYWHERE})
    tank = arena.tank
    arena.run(40, FORWARD)
    x, y = tank.x, tank.y
    arena.run(2 * SECOND)
    assert 8 * PIXEL < abs(complex(tank.x - x, tank.y - y)) < 13 * PIXEL
    assert tank.dx == tank.dy == 0


@pytest.mark.parametrize(
    ("belt", "way"),
    [(CONVEYOR_UP, -1j), (CONVEYOR_RIGHT, 1), (CONVEYOR_DOWN, 1j), (CONVEYOR_LEFT, -1)],
)
def test_a_conveyor_carries_a_tank_but_not_a_turret(belt, way):
    arena = Arena((80, 56, UP), (30, 30, UP, ENEMIES[0]), tiles={belt: EVERYWHERE})
    arena.run(64)
    tank, turret = arena.tanks
    assert complex(tank.x, tank.y) == (80 + 56j + 14 * way) * PIXEL
    assert (turret.x, turret.y) == (30 * PIXEL, 30 * PIXEL)


def test_every_tank_that_drives_can_drive_against_a_conveyor():
    for spec in ENEMIES:
        arena = Arena((80, 56, EAST, spec), tiles={CONVEYOR_LEFT: EVERYWHERE})
        arena.run(SECOND, FORWARD)
        assert (arena.tank.x > 84 * PIXEL) == bool(spec.speed)


@pytest.mark.parametrize(("floor", "event"), [(ICE, events.SKID), (CONVEYOR_RIGHT, events.RUMBLE)])
def test_a_floor_is_heard_once_as_a_tank_comes_onto_it(floor, event):
    arena = Arena((60, 60, EAST), tiles={floor: [(column, 7) for column in range(10, 20)]})
    arena.run(2 * SECOND, FORWARD)
    assert arena.count(event) == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_hard_driver_kills_by_way_of_a_mirror(seed):
    walls = [(column, row) for column, row in EVERYWHERE if row < 8 and not 9 < column < 13]
    walls += [(column, 12) for column in range(COLUMNS)]
    mirrors = [(12, 9), (11, 10), (10, 11)]
    gunner = TankSpec("test", HARD, speed=0, bounces=1)
    arena = Arena(
        (44, 84, UP, gunner), (92, 36, UP), tiles={WALL: walls, RISING_MIRROR: mirrors}, seed=seed
    )
    arena.crew = Scheduler(arena.world, [HARD, HUMAN])
    arena.until(lambda: arena.kills, 30 * SECOND)
    assert arena.kills == [(1, 0, 1)]
    assert arena.count(events.REFLECT)


@pytest.mark.parametrize("seed", range(4))
def test_the_hard_driver_dodges_a_shot_that_comes_by_a_mirror(seed):
    def survives(driver):
        tanks = (84, 20, EAST, TankSpec("test", shells=0)), (20, 100, UP)
        arena = Arena(*tanks, tiles={RISING_MIRROR: [(10, 7)]}, seed=seed)
        arena.crew = Scheduler(arena.world, [driver, HUMAN])
        arena.shoot(60, 60, EAST, owner=1)
        arena.run(SECOND)
        return arena.tank.alive

    assert survives(HARD) and not survives(HUMAN)
