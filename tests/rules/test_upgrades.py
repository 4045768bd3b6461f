"""Each upgrade's rule, and how they go together."""

import random

import pytest

from game.physics.path import Path
from game.physics.tilemap import cell_at
from game.physics.tiles import BRICK, PIT, WALL
from game.rules import events, upgrades
from game.rules.commands import BACK, FIRE, FORWARD, LEFT, MINE, RIGHT
from game.rules.tank_specs import PLAYER, TankSpec
from game.rules.triggers import predict_shot
from game.rules.upgrade_effects import ECHO, UpgradeEffects
from tests.rules.kit import EAST, UP, WEST, Arena

# At 45 degrees, so that a shot does not come back.
SLANT = 16


def upgraded(taken, place=(80, 56, EAST), *others, **more):
    arena = Arena((*place, PLAYER), *others, **more)
    levels = bytearray(upgrades.COUNT)
    for number in taken:
        levels[number] += 1
    arena.tank.upgrades = UpgradeEffects(arena.tank, levels)
    return arena


def echoes(arena):
    return [shell for shell in arena.shells if shell.shot is ECHO]


def speed(shell):
    return (shell.vx**2 + shell.vy**2) ** 0.5


@pytest.mark.parametrize("level", [0, 1, 2])
def test_fork_splits_a_shell_at_its_first_wall_only(level):
    arena = upgraded([upgrades.FORK] * level, (140, 90, SLANT))
    arena.tap()
    arena.run(130)
    assert arena.shells[0].bounces > 1
    assert len(echoes(arena)) == level
    assert all(echo.bounces for echo in echoes(arena))


def test_slingshot_speeds_a_shell_up_at_each_wall_but_within_a_limit():
    arena = upgraded([upgrades.SLINGSHOT], (140, 90, SLANT))
    arena.tank.immortal = True
    arena.tap()
    speeds = {}
    while arena.shells:
        speeds[arena.shells[0].bounces] = speed(arena.shells[0])
        arena.run(1)
    assert speeds[0] * 1.3 < speeds[1] < speeds[2] / 1.3
    assert max(speeds.values()) == speeds[2] and len(speeds) > 3


@pytest.mark.parametrize(("level", "kills"), [(0, 1), (1, 3), (2, 4)])
def test_skewer_flies_on_through_kills(level, kills):
    row = [(x, 56, UP) for x in (50, 70, 90, 110)]
    arena = upgraded([upgrades.SKEWER] * level, (20, 56, EAST), *row)
    arena.tap()
    arena.run(90)
    assert [tank.death.kills for tank in arena.tanks if not tank.alive] == [*range(1, kills + 1)]


@pytest.mark.parametrize(("taken", "survives"), [([], False), ([upgrades.DASH], True)])
def test_dash_goes_through_a_shell_and_lays_no_mine(taken, survives):
    arena = upgraded(taken, (40, 56, EAST), (150, 100, UP))
    arena.shoot(64, 56, WEST, owner=1)
    arena.run(1, FORWARD | MINE)
    arena.run(20)
    assert arena.tank.alive == survives == (not arena.count(events.LAY))


def test_dash_needs_a_rest_and_leaves_mines_to_a_standing_tank():
    arena = upgraded([upgrades.DASH], (20, 56, EAST))
    for _ in range(20):
        arena.tap(FORWARD | MINE)
    assert arena.count(events.DASH) == 1
    arena.run(30)
    arena.tap(FORWARD | MINE)
    arena.tap(MINE)
    assert (arena.count(events.DASH), arena.count(events.LAY)) == (2, 1)


@pytest.mark.parametrize(
    ("taken", "ahead", "behind"),
    [
        ([upgrades.TAIL_GUN], 0, 2),
        ([upgrades.TRIDENT], 2, 0),
        ([upgrades.TAIL_GUN, upgrades.TRIDENT], 2, 2),
    ],
)
def test_side_guns_cost_no_shell_and_never_hurt_their_tank(taken, ahead, behind):
    arena = upgraded(taken)
    arena.tap()
    arena.run(4)
    assert sorted(echo.vx > 0 for echo in echoes(arena)) == [False] * behind + [True] * ahead
    assert arena.tank.shells == PLAYER.shells - 1
    echo = echoes(arena)[0]
    echo.bounces = 1
    assert not arena.tank.struck(arena.world, echo) and arena.tank.alive


def test_shrapnel_flies_out_of_a_kill_without_its_bounces():
    arena = upgraded([upgrades.SHRAPNEL], (20, 20, UP), (110, 56, UP))
    arena.shoot(150, 56, EAST)
    arena.until(lambda: arena.kills, 60)
    arena.run(6)
    assert len({(echo.vx, echo.vy) for echo in echoes(arena)}) == 4
    assert {echo.bounces for echo in echoes(arena)} == {0}


def test_a_ninth_echo_takes_the_place_of_the_oldest():
    arena = upgraded([upgrades.TAIL_GUN], (80, 56, SLANT))
    fired = []
    for _ in range(5):
        arena.tap()
        arena.run(10)
        fired += sorted({echo.serial for echo in echoes(arena)} - {*fired})
    assert len(fired) == 10
    assert sorted(echo.serial for echo in echoes(arena)) == fired[2:]


@pytest.mark.parametrize(("taken", "left"), [([], []), ([upgrades.TURNCOAT], ["echo"] * 3)])
def test_what_is_left_when_two_shells_meet(taken, left):
    arena = upgraded(taken, (20, 56, EAST), (150, 100, UP))
    arena.shoot(100, 56, WEST, owner=1)
    arena.tap()
    arena.run(40)
    assert sorted(shell.shot.name for shell in arena.shells) == left
    assert all(shell.owner is arena.tank and shell.vx > 0 for shell in arena.shells)


@pytest.mark.parametrize(("level", "stunned"), [(0, 0), (1, 1), (2, 2)])
def test_shockwave_stops_foes_near_a_bounce(level, stunned):
    foes = [(154, 36, WEST), (154, 86, WEST), (100, 10, WEST)]
    arena = upgraded([upgrades.SHOCKWAVE] * level, (100, 56, EAST), *foes)
    arena.tap()
    arena.until(lambda: arena.count(events.BOUNCE), 60)
    arena.run(5, 0, FORWARD, FORWARD, FORWARD)
    assert sum(not foe.dx for foe in arena.tanks[1:]) == stunned


def test_the_aiming_line_is_true_under_slingshot():
    for heading in range(0, 128, 2):
        arena = upgraded([upgrades.SLINGSHOT], (40, 60, EAST), (150, 10, UP))
        for tank in arena.tanks:
            arena.world.index.remove(tank)
        arena.tank.heading = heading
        path = Path(arena.world.tiles)
        predict_shot(path, arena.tank, heading)
        arena.run(1, FIRE)
        (shell,) = arena.shells
        for steps in range(1, 200):
            while steps > path.start + path.length:
                path.next_leg()
            along = steps - path.start
            assert (shell.x, shell.y) == (path.x + path.vx * along, path.y + path.vy * along)
            arena.run(1)
        assert shell.bounces


@pytest.mark.parametrize("seed", range(8))
def test_with_every_upgrade_nothing_ends_up_in_a_wall(seed):
    luck = random.Random(seed)
    places = [(column, row) for column in (4, 8, 12, 16) for row in range(14) if row % 5 < 2]
    tiles = {WALL: places[::2], BRICK: places[1::2]}
    foes = [(x, 28, UP, TankSpec("foe")) for x in (50, 82, 114)]
    arena = upgraded([*range(upgrades.COUNT)] * 2, (16, 28, EAST), *foes, tiles=tiles, seed=seed)
    arena.tank.immortal = True
    world = arena.world
    for _ in range(400):
        commands = [
            luck.choice((0, FORWARD, BACK)) | luck.choice((0, LEFT, RIGHT)) | trigger
            for trigger in luck.choices((0, FIRE, MINE), k=4)
        ]
        for _ in range(5):
            arena.run(1, *commands)
            assert all(world.tiles[cell_at(shell.x, shell.y)] <= PIT for shell in arena.shells)
            living = [tank for tank in arena.tanks if tank.alive]
            assert not any(world.tiles[cell_at(tank.x, tank.y)] for tank in living)
    assert arena.count(events.SPLIT) and arena.count(events.DASH) and arena.kills
