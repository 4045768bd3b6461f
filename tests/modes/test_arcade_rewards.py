"""A run's bonuses, prizes, upgrades with a price, and what an own hit costs."""

import pytest

from game.modes.arcade import rewards
from game.modes.arcade.offers import on_offer, take
from game.modes.arcade.run_record import pack_run, unpack_run
from game.physics.units import SECOND
from game.rules import upgrades
from game.rules.commands import LEFT, MINE
from game.rules.tank_specs import PLAYER
from game.rules.weapons import SHELL
from tests.modes.test_arcade import begun, run_at, shoot


def cleared(run, bounces=1, ticks=0, lives_lost=0):
    """Wins the run's next arena with shots that have bounced so often, and pays for it."""
    arena = begun(run)
    arena.ticks_played, arena.lives_lost = ticks, lives_lost
    arena.world.tanks[0].immortal = True
    while not arena.won:
        arena.step()
        for entity in arena.world.tanks[1:] + arena.world.targets:
            if entity.in_play and not arena.won:
                shoot(arena, entity, bounces)
    rewards.pay_rewards(arena)
    return arena


def hard_run(prize):
    runs = (run_at(4, seed) for seed in range(30))
    run = next(run for run in runs if rewards.prize_for(run) == prize)
    rewards.choose_arena(run, True)
    return run


def test_a_quick_clean_win_with_bank_shots_earns_every_bonus():
    arena = cleared(run_at(1))
    assert arena.bonuses == [("Quick", 590), ("No tank lost", 50), ("All banked", 50)]
    assert arena.run.score == arena.scoring.total.value + 690


def test_a_slow_costly_win_with_direct_shots_earns_none():
    arena = cleared(run_at(1), bounces=0, ticks=70 * SECOND, lives_lost=1)
    assert arena.bonuses == [] and arena.run.score == arena.scoring.total.value


def test_some_arenas_are_chosen_but_never_a_boss():
    chosen = [number + 1 for number in range(1, 15) if cleared(run_at(number)).run.owed_choice]
    assert chosen == [4, 7, 9, 12, 14]


def test_the_prize_of_a_life():
    run = cleared(hard_run(rewards.EXTRA_LIFE)).run
    assert run.lives == 4 and not run.is_hard


def test_the_prize_of_double_points_leaves_earlier_points_alone():
    run = hard_run(rewards.DOUBLE_POINTS)
    run.score = 1000
    name, points = cleared(run).bonuses[-1]
    assert name == rewards.DOUBLE_POINTS and run.score == 1000 + 2 * points > 1000


def test_the_prize_of_an_upgrade_is_a_second_offer_that_survives_a_save():
    run = unpack_run(pack_run(cleared(hard_run(rewards.EXTRA_UPGRADE)).run))
    offers = []
    while run.owed_upgrades:
        offers.append(on_offer(run))
        take(run, offers[-1][0])
    assert len(offers) == 2 and offers[0][1:] != offers[1][:2]


def test_only_the_first_eight_arenas_pay_an_upgrade():
    assert [cleared(run_at(number)).run.owed_upgrades for number in (1, 8, 9, 10)] == [1, 1, 0, 0]


def player_with(upgrade):
    arena = begun(run_at(1, taken=[upgrade]))
    return arena, arena.world.tanks[0]


def test_magnum_trades_shells_for_speed():
    _, player = player_with(upgrades.MAGNUM)
    assert player.spec.shot.speed > SHELL.speed and player.shells == PLAYER.shells - 2


def test_armour_trades_speed_for_a_hit():
    arena, player = player_with(upgrades.ARMOUR)
    player.hurt(arena.world, None, "sentry")
    assert player.alive and player.spec.speed < PLAYER.speed
    player.hurt(arena.world, None, "sentry")
    assert not player.alive


def test_turbo_trades_reloading_for_speed():
    _, player = player_with(upgrades.TURBO)
    assert player.spec.speed > PLAYER.speed and player.spec.reload > PLAYER.reload


def test_purist_trades_direct_shots_for_points():
    arena, _ = player_with(upgrades.PURIST)
    enemy = arena.world.tanks[1]
    shoot(arena, enemy)
    assert enemy.alive
    shoot(arena, enemy, 1)
    assert arena.scoring.total.value == 400


@pytest.mark.parametrize(("number", "survives"), [(1, True), (5, True), (6, False)])
def test_your_own_shot_kills_only_after_the_first_boss(number, survives):
    arena = begun(run_at(number))
    player = arena.world.tanks[0]
    for _ in range(3):
        shoot(arena, player, 1)
    assert player.alive == survives


def test_until_then_it_stuns_you_and_wipes_the_points_of_that_arena():
    run = run_at(3)
    run.score = 1000
    arena = begun(run)
    player, enemy = arena.world.tanks[:2]
    shoot(arena, enemy, 1)
    shoot(arena, player, 1)
    assert arena.scoring.total.value == 1000
    heading = player.heading
    arena.commands[0] = LEFT
    for turned in (False, True):
        for _ in range(SECOND // 3):
            arena.step()
        assert (player.heading != heading) == turned


@pytest.mark.parametrize(("is_stunned", "points"), [(False, 300), (True, 100)])
def test_after_it_bounces_multiply_nothing(is_stunned, points):
    arena = begun(run_at(3))
    player, enemy = arena.world.tanks[:2]
    if is_stunned:
        shoot(arena, player, 1)
    shoot(arena, enemy, 2)
    assert arena.scoring.total.value == points


def test_it_forfeits_the_bonuses_but_not_the_pay_for_a_boss():
    arena = begun(run_at(5))
    shoot(arena, arena.world.tanks[0], 1)
    arena.boss.health = 1
    shoot(arena, arena.boss, 1)
    rewards.pay_rewards(arena)
    assert arena.bonuses == [("Boss beaten", 2500)]


def test_it_also_heals_a_boss_by_one_wound():
    arena = begun(run_at(5))
    shoot(arena, arena.boss, 1)
    for _ in range(2):
        shoot(arena, arena.world.tanks[0], 1)
        assert arena.boss.health == arena.boss.plan.health


@pytest.mark.parametrize("upgrade", [upgrades.ARMOUR, upgrades.PLATING])
def test_so_does_any_other_hit_that_you_survive(upgrade):
    arena = begun(run_at(10, taken=[upgrade]))
    shoot(arena, arena.boss, 1)
    shoot(arena, arena.world.tanks[0], 1)
    assert arena.world.tanks[0].alive and arena.boss.health == arena.boss.plan.health


def test_your_own_mine_stuns_likewise():
    arena = begun(run_at(1))
    arena.commands[0] = MINE
    for _ in range(2 * SECOND):
        arena.step()
    assert arena.world.tanks[0].alive and arena.world.tanks[0].stunned_until


def test_a_first_run_keeps_its_aiming_line():
    run = run_at(1)
    run.has_aiming_line = True
    assert begun(unpack_run(pack_run(cleared(run).run))).aiming_line
