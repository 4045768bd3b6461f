import math
import random

import pytest

from game.modes.duel import ENDLESS, Duel
from game.modes.match import DECIDED, OVER, PLAYING
from game.physics.tiles import PIT
from game.physics.units import TILE
from game.rules.commands import FIRE, FORWARD
from game.rules.shell import is_counted
from game.rules.tank import BY_MINE
from game.rules.tank_specs import HUMAN
from game.rules.triggers import equip
from game.rules.weapons import ITEMS, PIERCES
from tests.physics.maps import clearance


def started(drivers, goal=5, seed=0, **options):
    duel = Duel(seed, drivers, goal, **options)
    duel.begin_round()
    return duel


def run(duel, ticks):
    for _ in range(ticks):
        duel.step()


def kill(duel, number, by=None):
    tanks = duel.world.tanks
    tanks[number].destroy(duel.world, None if by is None else tanks[by], BY_MINE)


def test_the_survivor_scores_after_a_wait_and_the_first_to_five_wins():
    duel = Duel(0, [HUMAN] * 3, 5)
    mazes = set()
    for score in range(1, 6):
        assert not duel.finished
        duel.end_round()
        duel.begin_round()
        mazes.add(bytes(duel.world.tiles))
        kill(duel, 0)
        run(duel, 200)
        kill(duel, 2)
        run(duel, 60)
        assert duel.phase == PLAYING
        run(duel, 20)
        assert (duel.phase, duel.verdict.text) == (DECIDED, "Red scores")
        assert [duel.score(number) for number in range(3)] == [0, score, 0]
        run(duel, 80)
        assert duel.phase == OVER
    assert duel.finished and duel.winner == 1 and len(mazes) == 5


def test_nobody_scores_if_the_survivor_dies_during_the_wait():
    duel = started([HUMAN] * 2)
    kill(duel, 0)
    run(duel, 60)
    kill(duel, 1)
    run(duel, 60)
    assert (duel.phase, duel.winner, duel.score(0), duel.score(1)) == (DECIDED, None, 0, 0)


def test_an_endless_duel_never_finishes():
    duel = started([HUMAN] * 2, ENDLESS)
    kill(duel, 0)
    run(duel, 200)
    assert duel.score(1) == 1 and not duel.finished


def test_crates_and_sentries_can_be_left_out():
    world = started([HUMAN] * 2, crates=False, sentries=False).world
    assert not world.crates and not world.sentries


def test_the_fire_ends_a_round_in_which_nobody_moves():
    duel = started([HUMAN] * 2)
    run(duel, 40 * 60)
    assert duel.phase == PLAYING and not duel.world.deaths
    run(duel, 10 * 60)
    assert duel.phase != PLAYING


def test_the_fire_comes_early_once_the_people_are_out():
    duel = started([HUMAN, "easy", "easy"])
    kill(duel, 0)
    run(duel, 1)
    assert duel.world.fire.starts_at <= 200


def test_every_tank_starts_facing_open_floor():
    for seed in range(30):
        duel = started([HUMAN] * 4, seed=seed)
        duel.commands[:] = [FORWARD] * 4
        starts = [(tank.x, tank.y) for tank in duel.world.tanks]
        run(duel, 20)
        for tank, start in zip(duel.world.tanks, starts, strict=True):
            assert math.dist((tank.x, tank.y), start) > 10 * tank.spec.speed


def test_a_shot_fired_at_the_start_hardly_ever_comes_back():
    own_goals = 0
    for seed in range(200):
        duel = started([HUMAN] * 2, seed=seed, crates=False, sentries=False)
        duel.commands[0] = FIRE
        run(duel, 365)
        own_goals += duel.highlights.own_goals
        assert duel.highlights.shots == 1
    assert own_goals <= 4


def test_once_the_people_are_out_a_skip_gives_the_round_to_the_best_killer():
    duel = started([HUMAN, "easy", "easy", "easy"])
    duel.skip()
    assert duel.phase == PLAYING
    kill(duel, 0, by=2)
    duel.skip()
    assert (duel.phase, duel.winner, duel.score(2)) == (OVER, 2, 1)


def test_a_seed_gives_the_same_match_every_time():
    def ending(seed):
        duel = started(["hard", "normal", "easy"], seed=seed)
        run(duel, 500)
        return [(tank.x, tank.y, tank.shots_fired) for tank in duel.world.tanks]

    assert ending(1) == ending(1) != ending(2)


@pytest.mark.parametrize("seed", range(8))
def test_a_brawl_with_every_weapon_keeps_the_rules(seed):
    luck = random.Random(seed)
    duel = started([HUMAN, HUMAN, "hard", "easy"], seed=seed)
    world = duel.world
    world.fire = None
    for tank in world.tanks:
        tank.immortal = True
    for tick in range(2000):
        if tick % 7 == 0:
            duel.commands[luck.randrange(2)] = luck.randrange(256)
        if tick % 30 == 0:
            equip(luck.choice(world.tanks), luck.choice(ITEMS))
        duel.step()
        shells = [shell for shell in world.shells.pool if shell.flying]
        assert len(shells) == world.shells.count
        for shell in shells:
            assert (
                shell.shot.behaviour == PIERCES
                or world.map.at(shell.x // TILE, shell.y // TILE) <= PIT
            )
        for tank in world.tanks:
            assert tank.shells + sum(is_counted(one) and one.owner is tank for one in shells) == 5
            assert clearance(world.map, tank.x, tank.y) >= 3.9
