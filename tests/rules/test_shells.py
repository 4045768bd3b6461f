import itertools
import math
import random

import pytest

from game.physics.flight import Flight, step
from game.physics.tiles import PIT, WALL
from game.physics.units import PIXEL, TILE
from game.rules import events
from game.rules.commands import FIRE, FORWARD
from game.rules.shell import SHELL_RADIUS
from game.rules.shells import MAX_SHELLS
from game.rules.tank_specs import TANK_RADIUS, TankSpec
from game.rules.trail import point_x, point_y, points_in
from game.rules.triggers import equip
from game.rules.weapons import FRAGMENT, ITEMS, LASER, PIERCES, ROCKET, SHELL
from tests.rules.kit import EAST, SHOTS, UP, WEST, Arena, column_of

MOTION = ("x", "y", "vx", "vy")
STOPPED_BY_WALLS = [item for item in ITEMS if item.shot and item.shot.behaviour != PIERCES]


def test_a_kill_names_the_owner_and_the_bounces():
    arena = Arena((20, 20, 16), (60, 20, UP))
    arena.tap()
    arena.run(60)
    assert arena.kills == [(1, 0, 1)]
    assert not arena.shells and arena.tank.shells == 5


def test_a_death_keeps_the_fatal_shells_way_from_the_muzzle_through_each_bounce():
    arena = Arena((20, 20, 16), (60, 20, UP))
    arena.tap()
    arena.run(60)
    death = arena.tanks[1].death
    assert (death.by, death.cause, death.kills) == (arena.tank, "shell", 1)
    assert points_in(death.trail) == 3
    for back, place in enumerate([(55, 15), (40, 0), (21, 18)]):
        assert math.dist((point_x(death.trail, back), point_y(death.trail, back)), place) < 3


def test_ones_own_ricochet_kills():
    arena = Arena((20, 20, UP))
    arena.tap()
    arena.run(40)
    assert arena.kills == [(0, 0, 1)]


def test_a_tank_has_five_shells_which_come_back_when_spent():
    arena = Arena((20, 100, EAST))
    arena.tank.immortal = True
    for _ in range(6):
        arena.tap()
        arena.run(10)
    assert (len(arena.shells), arena.tank.shells, arena.count(events.EMPTY)) == (5, 0, 1)
    arena.run(SHELL.ticks)
    assert (len(arena.shells), arena.tank.shells) == (0, 5)


def test_a_held_trigger_fires_once_and_a_tap_during_the_reload_is_kept():
    arena = Arena((20, 100, EAST))
    arena.run(30, FIRE)
    assert arena.tank.shots_fired == 1
    arena.run(1)
    arena.tap()
    arena.tap()
    arena.run(20)
    assert arena.tank.shots_fired == 3


@pytest.mark.parametrize("weapon", [None, *STOPPED_BY_WALLS])
def test_a_barrel_against_a_wall_puts_nothing_beyond_it(weapon):
    for heading in range(4, 61, 4):
        arena = Arena((74, 56, heading), tiles={WALL: column_of(10)})
        arena.tank.immortal = True
        if weapon:
            equip(arena.tank, weapon)
        arena.run(10, FORWARD)
        for tick in range(30):
            arena.run(1, FIRE if tick % 4 < 2 else 0)
            assert all(shell.x < 10 * TILE for shell in arena.shells)
        assert arena.tank.shots_fired


@pytest.mark.parametrize("shot", SHOTS, ids=lambda shot: shot.name)
def test_no_shot_skips_through_a_tank(shot):
    for distance, offset in itertools.product(range(20, 28), (-6, 0, 6)):
        arena = Arena((10, 10, UP), (100, 56, UP))
        arena.shoot(100 - distance, 56 + offset, EAST, shot)
        arena.run(30)
        assert arena.kills == [(1, 0, 0)]


@pytest.mark.parametrize(("gap", "hits"), [(-1, True), (1, False)])
def test_a_shell_hits_only_inside_the_sum_of_the_radii(gap, hits):
    arena = Arena((10, 10, UP), (100, 56, UP))
    shell = arena.shoot(0, 0, EAST)
    shell.x, shell.y = (
        100 * PIXEL - 20 * shell.vx + 1,
        56 * PIXEL + TANK_RADIUS + SHELL_RADIUS + gap,
    )
    arena.run(30)
    assert bool(arena.kills) == hits


@pytest.mark.parametrize("shot", [SHELL, ROCKET])
def test_shells_that_meet_both_die(shot):
    for start in range(100, 108):
        arena = Arena((10, 10, UP))
        arena.shoot(40, 56, EAST, shot)
        arena.shoot(start, 58, WEST, shot)
        arena.run(30)
        assert not arena.shells and arena.count(events.CLASH) == 1


@pytest.mark.parametrize("seed", range(6))
def test_a_crowd_of_shells_does_what_testing_every_pair_would(seed):
    luck = random.Random(seed)
    arena = Arena((150, 56, UP), tiles={WALL: [*column_of(8 + seed), (3, 4), (4, 5)]})
    for _ in range(500):
        while len(arena.shells) < luck.randrange(MAX_SHELLS):
            arena.shoot(luck.randrange(5, 58), luck.randrange(60, 105), luck.randrange(128))
        ghosts = {}
        for shell in arena.shells:
            if shell.expires > arena.world.tick + 1:
                ghost = ghosts[shell] = Flight()
                ghost.x, ghost.y, ghost.vx, ghost.vy = shell.x, shell.y, shell.vx, shell.vy
                step(ghost, arena.world.tiles)
        arena.run(1)
        for shell, ghost in ghosts.items():
            touched = [
                other
                for other, place in ghosts.items()
                if other is not shell
                and math.hypot(place.x - ghost.x, place.y - ghost.y) < 2 * SHELL_RADIUS
            ]
            if shell.flying:
                assert all(getattr(ghost, name) == getattr(shell, name) for name in MOTION)
                assert not any(other.flying for other in touched)
            else:
                assert any(not other.flying for other in touched)
    assert arena.count(events.CLASH) > 20


def test_beams_pass_through_shells():
    arena = Arena((10, 10, UP))
    arena.shoot(40, 56, EAST, LASER)
    arena.shoot(80, 56, WEST)
    arena.run(10)
    assert len(arena.shells) == 2


def test_shells_cross_pits():
    arena = Arena((20, 56, EAST), (120, 56, UP), tiles={PIT: column_of(10)})
    arena.tap()
    arena.run(90)
    assert arena.kills == [(1, 0, 0)]


@pytest.mark.parametrize("bounces", [0, 1, 2])
def test_a_build_limits_its_bounces(bounces):
    arena = Arena((20, 20, 10, TankSpec("test", bounces=bounces)))
    arena.tap()
    arena.until(lambda: not arena.shells, 300)
    assert (arena.count(events.BOUNCE), arena.count(events.FIZZLE)) == (bounces, 1)


@pytest.mark.parametrize(("x", "ends"), [(100, 100 * PIXEL + 1200), (154, 155 * PIXEL)])
def test_a_hit_that_does_not_kill_knocks_back_but_not_into_a_wall(x, ends):
    arena = Arena((10, 10, UP), (x, 56, UP, TankSpec("test", armour=1)))
    arena.shoot(x - 20, 56, EAST)
    arena.run(30)
    victim = arena.tanks[1]
    assert (victim.alive, victim.x, victim.y) == (True, ends, 56 * PIXEL)
    arena.shoot(x - 20, 56, EAST)
    arena.run(30)
    assert not victim.alive


def test_a_full_pool_gives_up_its_oldest_shell_for_the_players_shot():
    arena = Arena((10, 104, EAST), (150, 104, UP))
    for number in range(MAX_SHELLS):
        arena.shoot(20 + 6 * number, 80, UP, FRAGMENT if number == 7 else SHELL, owner=1)
    arena.tap()
    assert len(arena.shells) == MAX_SHELLS and arena.count(events.FIZZLE) == 1
    assert [shell.owner for shell in arena.shells].count(arena.tank) == 1
    assert all(shell.shot is SHELL for shell in arena.shells)
    assert len({shell.serial for shell in arena.shells}) == MAX_SHELLS


def test_a_flood_of_events_never_loses_a_kill():
    log = events.Events(destructibles=8)
    for _ in range(100):
        log.add(events.BOUNCE, 0, 0)
    for _ in range(6):
        log.add(events.KILL, 0, 0)
    assert [event.kind for event in log.pool[: log.count]].count(events.KILL) == 6
