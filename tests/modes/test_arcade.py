"""A run's arenas, offers, score and save."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.arcade import objectives
from game.modes.arcade.arena import Arena
from game.modes.arcade.high_scores import HighScore, pack_scores, row_for, unpack_scores
from game.modes.arcade.offers import UPGRADES, on_offer, take
from game.modes.arcade.run import WINNING_ARENA, Run
from game.modes.match import PLAYING
from game.physics.flight import in_sight
from game.physics.flow_field import FlowField
from game.physics.tilemap import CELLS, corner_near, drivable_near
from game.physics.units import SECOND
from game.rules import upgrades
from game.rules.crate import LANDED
from game.rules.tank_specs import PLAYER
from game.rules.weapons import SHELL
from sim.packing.own_pack import load_arena
from sim.proofs.arcade import play_arena
from sim.proofs.human import play_as_human

SEEDS = st.integers(0, 999_999)


def run_at(number, seed=0, taken=()):
    run = Run(seed)
    run.arena = number
    for upgrade in taken:
        take(run, UPGRADES[upgrade])
    return run


def begun(run):
    arena = Arena(run, *load_arena(run))
    arena.begin_round()
    return arena


def with_aim(objective, first=1):
    runs = (run_at(number) for number in range(first, first + 5))
    return begun(next(run for run in runs if load_arena(run)[1] == objective))


def shoot(arena, thing, bounces=0):
    """Puts a shell of the player's on it for a tick."""
    world = arena.world
    world.shells.release(world, world.tanks[0], SHELL, thing.x, thing.y, 0, bounces)
    arena.step()
    for shell in world.shells.pool:
        if shell.flying:
            world.shells.spend(world, shell)


def described(run):
    level, objective = load_arena(run)
    starts = [(start.spec.name, start.x, start.y) for start in level.starts]
    return bytes(level.terrain), starts, level.targets, level.theme, level.name, objective


@settings(max_examples=120)
@given(SEEDS, st.integers(1, 45))
def test_an_arena_is_fair_at_its_start_and_can_be_won(seed, number):
    arena = begun(run_at(number, seed))
    world = arena.world
    player, *enemies = world.tanks
    assert 1 <= len(enemies) <= (1 if arena.boss else 4) and len(world.sentries) <= 2
    assert bool(world.targets) == (arena.objective == objectives.TARGETS)
    route = FlowField()
    route.start(corner_near(player.x, player.y))
    route.spread(world.map.drivable, CELLS)
    for thing in enemies + world.targets:
        assert route.reached(drivable_near(world.map.drivable, thing.x, thing.y))
        assert not in_sight(world.tiles, player.x, player.y, thing.x - player.x, thing.y - player.y)
    for _ in range(3 * SECOND):
        arena.step()
    assert player.alive and not any(enemy.shots_fired for enemy in enemies)


@settings(max_examples=20)
@given(SEEDS)
def test_arenas_vary_and_every_fifth_has_a_different_boss(seed):
    arenas = [begun(run_at(number, seed)) for number in range(1, WINNING_ARENA + 1)]
    assert [arena.number for arena in arenas if arena.boss] == [5, 10, 15]
    lairs = arenas[4::5]
    assert (
        len({arena.boss.spec.name for arena in lairs}) == len({arena.theme for arena in lairs}) == 3
    )
    for one, other in zip(arenas, arenas[1:], strict=False):
        assert one.objective != other.objective and one.theme != other.theme
        assert one.level.name != other.level.name


def test_a_seed_gives_the_same_arenas_and_offers_however_it_is_played():
    seen = []
    for player in (None, play_as_human):
        run = Run(5)
        run.lives = 9
        story = []
        for _ in range(4):
            story.append(described(run))
            play_arena(run, player)
            story.append(on_offer(run))
            take(run, on_offer(run)[0])
        seen.append((story, run.score))
    assert seen[0][0] == seen[1][0] and seen[0][1] != seen[1][1]
    assert described(Run(5)) != described(Run(6))


def test_other_choices_change_only_the_offers_that_they_use_up():
    for number in range(2, 30):
        offer = on_offer(run_at(number))
        for upgrade in UPGRADES:
            run = run_at(number, taken=[upgrade.number])
            kept = [one for one in offer if one is not upgrade or one.maximum > 1]
            assert on_offer(run)[: len(kept)] == kept
        assert described(run) == described(run_at(number))


def test_there_is_always_something_to_take():
    run = Run(1)
    for run.arena in range(2, 400):
        take(run, on_offer(run)[0])
    assert on_offer(run) == [UPGRADES[upgrades.SPARE_TANK]] and run.lives == 9


@pytest.mark.parametrize(("bounces", "points"), [(0, 100), (1, 200), (4, 500), (9, 500)])
def test_each_bounce_adds_to_a_kill(bounces, points):
    arena = begun(Run(0))
    victim = arena.world.tanks[1]
    shoot(arena, victim, bounces)
    popup = arena.popups[0]
    assert arena.scoring.total.value == popup.points * popup.multiplier == points
    assert (popup.x, popup.y) == (victim.x, victim.y)


@pytest.mark.parametrize(("wait", "points"), [(SECOND, 300), (4 * SECOND, 200)])
def test_kills_in_quick_succession_count_for_more(wait, points):
    arena = begun(Run(0))
    shoot(arena, arena.world.tanks[1])
    arena.world.tick += wait
    shoot(arena, arena.world.tanks[2])
    assert arena.won and arena.scoring.total.value == points


def test_a_second_kill_with_one_shell_counts_double_again():
    arena = begun(run_at(1, taken=[upgrades.SKEWER]))
    _, one, other = arena.world.tanks
    other.revive(arena.world, one.x, one.y, 0)
    shoot(arena, one)
    assert arena.scoring.total.value == 100 + 100 * 2 * 2


def test_targets_win_their_arena_though_its_guards_live():
    arena = with_aim(objectives.TARGETS)
    for target in arena.world.targets:
        assert not arena.won
        shoot(arena, target)
    assert arena.won and arena.enemies.value


def test_direct_shots_glance_off_where_only_banks_hurt():
    arena = with_aim(objectives.BANKS_ONLY)
    enemy = arena.world.tanks[1]
    shoot(arena, enemy)
    assert enemy.alive
    shoot(arena, enemy, 1)
    assert not enemy.alive


@pytest.mark.parametrize("objective", [objectives.SURVIVE, objectives.DESTROY_ALL])
def test_enemies_land_until_the_clock_or_the_reserves_run_out(objective):
    arena = with_aim(objective, first=6)
    world = arena.world
    world.tanks[0].immortal = True
    on_show = arena.counters[-1].value
    while arena.phase == PLAYING:
        arena.step()
        for enemy in world.tanks[1:]:
            if enemy.alive:
                shoot(arena, enemy)
    assert arena.won and world.deaths > len(world.tanks) - 1
    assert on_show == (world.tick // SECOND if objective == objectives.SURVIVE else world.deaths)


@pytest.mark.parametrize("number", range(1, 6))
def test_fire_ends_an_arena_in_which_nobody_fights(number):
    arena = begun(run_at(number))
    arena.world.tanks[0].immortal = True
    while arena.phase == PLAYING:
        assert arena.world.tick < 125 * SECOND
        arena.step()


def test_a_boss_keeps_its_wounds_and_gives_a_life():
    arena = begun(run_at(5))
    shoot(arena, arena.boss, 1)
    arena.world.tanks[0].burn(arena.world)
    arena.step()
    arena.end_round()
    arena.begin_round()
    assert (arena.boss.health, arena.run.lives) == (arena.boss.plan.health - 1, 2)
    arena.boss.health = 1
    shoot(arena, arena.boss, 1)
    assert (arena.won, arena.lives.value, arena.scoring.total.value) == (True, 3, 200 + 1000)


def test_sights_plating_and_a_spare_tank():
    plain = begun(Run(0))
    arena = begun(run_at(1, taken=[upgrades.SIGHTS, upgrades.PLATING, upgrades.SPARE_TANK]))
    player = arena.world.tanks[0]
    assert not (plain.aiming_line or plain.world.tanks[0].shield or plain.world.crates)
    assert arena.aiming_line and player.shells == PLAYER.shells + 2
    assert player.shield and arena.lives.value == plain.lives.value + 1


@pytest.mark.parametrize(("seconds", "points"), [(0, 500), (10, 100)])
def test_bounty_drops_crates_that_pay_and_that_only_the_player_can_take(seconds, points):
    arena = begun(run_at(1, taken=[upgrades.BOUNTY]))
    world = arena.world
    (crate,) = world.crates
    crate.due_at += seconds * SECOND
    player = world.tanks[0]
    player.immortal = True
    while crate.state != LANDED:
        arena.step()
    crate.touched(world, world.tanks[1])
    assert crate.state == LANDED
    player.revive(world, crate.x, crate.y, 0)
    arena.step()
    assert player.last_item and arena.scoring.total.value == points


def test_high_scores_keep_the_best_five_and_a_tie_goes_below():
    table = [HighScore(b"ABC", score, 3, 7, 4, score // 120) for score in range(600, 0, -100)]
    kept = unpack_scores(pack_scores(table))
    assert [vars(one) for one in kept] == [vars(one) for one in table[:5]]
    assert [row_for(kept, score) for score in (700, 500, 200, 0)] == [0, 2, None, None]


def test_a_boss_is_tougher_when_it_comes_round_again():
    first, again = (begun(run_at(number)).boss for number in (5, 20))
    assert again.spec.name == first.spec.name
    assert again.health > first.health and again.spec.speed > first.spec.speed
