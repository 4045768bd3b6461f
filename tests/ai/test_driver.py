"""What a driver does, each thing in an arena built to call for it."""

import pytest

from game.ai.scheduler import Scheduler
from game.ai.skills import SKILLS
from game.physics.tiles import BRICK, PIT, WALL
from game.physics.units import PIXEL
from game.rules import events
from game.rules.commands import FORWARD, MINE
from game.rules.crate import Crate
from game.rules.tank_specs import HUMAN, TankSpec
from game.rules.triggers import equip
from game.rules.weapons import ITEMS, MINES
from sim.proofs.tournament import MAX_STALL_TICKS, longest_stall_in_rubble
from tests.rules.kit import DOWN, EAST, UP, WEST, Arena, cell, column_of

TURRET = TankSpec("turret", speed=0)
UNARMED = TankSpec("unarmed", shells=0)
SEEDS = range(10)


def driven(skill, *tanks, punishes_camping=False, **more):
    """The first tank is the driver's, and the others stand still. The opening is over."""
    arena = Arena(*tanks, **more)
    arena.world.tick = SKILLS[skill].start_delay
    arena.crew = Scheduler(arena.world, [skill] + [HUMAN] * (len(tanks) - 1), punishes_camping)
    arena.driver = arena.crew.drivers[0]
    arena.driver.rested_at = arena.world.tick
    return arena


def successes(trial):
    return sum(bool(trial(seed)) for seed in SEEDS)


@pytest.mark.parametrize("skill", SKILLS)
def test_it_leaves_a_person_three_seconds_to_look_round(skill):
    arena = Arena((20, 20, EAST), (60, 30, UP))
    arena.crew = Scheduler(arena.world, [skill, HUMAN])
    arena.run(180)
    assert not arena.tank.shots_fired
    arena.until(lambda: arena.kills, 900)


@pytest.mark.parametrize("skill", SKILLS)
def test_it_banks_a_shot_round_a_wall(skill):
    walls = {WALL: column_of(9, range(3, 14))}
    arena = driven(skill, (50, 30, UP, TURRET), (102, 30, UP), tiles=walls)
    arena.until(lambda: arena.kills, 2000)
    victim, killer, bounces = arena.kills[0]
    assert (victim, killer) == (1, 0) and bounces


def test_it_holds_fire_when_every_shot_would_come_back():
    tube = {WALL: [(column, row) for column in range(20) for row in (5, 8)] + column_of(8)}
    arena = driven("hard", (8, 56, EAST, TURRET), (150, 56, UP), tiles=tube)
    arena.run(600)
    assert not arena.tank.shots_fired


def test_it_aims_ahead_of_a_moving_tank():
    def error(command):
        total = 0
        for seed in SEEDS:
            arena = driven("hard", (80, 80, UP, TURRET), (80, 40, EAST), seed=seed)
            prey = arena.tanks[1]
            while not arena.tank.shots_fired:
                prey.x = 80 * PIXEL
                arena.run(1, 0, command)
            total += arena.shells[0].vx if abs(arena.shells[0].vx) < 160 else 0
        return total

    assert error(FORWARD) > error(0) + 250


def test_it_does_not_shoot_through_a_friend():
    arena = driven("hard", (20, 30, EAST, TURRET), (60, 30, UP), (100, 30, UP))
    arena.tanks[1].team = 0
    arena.until(lambda: arena.kills, 600)
    assert arena.kills[0][0] == 2


@pytest.mark.parametrize(("x", "y", "heading"), [(20, 56, EAST), (44, 20, 48), (80, 40, UP)])
def test_it_dodges_shells_that_would_hit_it(x, y, heading):
    def survives(seed, skill):
        arena = driven("hard", (80, 56, seed * 13, UNARMED), (150, 105, UP), seed=seed)
        arena.driver.order(arena.tank.heading, 0, 100)
        arena.crew = arena.crew if skill else None
        arena.shoot(x, y, heading, owner=1)
        arena.run(90)
        return arena.tank.alive

    assert successes(lambda seed: survives(seed, None)) == 0
    assert successes(lambda seed: survives(seed, "hard")) == len(SEEDS)


def test_it_shoots_down_a_shell_that_it_cannot_dodge():
    tube = {PIT: [(column, row) for column in range(20) for row in (5, 8)] + column_of(2)}
    arena = driven("hard", (8, 56, EAST + 6), (150, 105, UP), tiles=tube)
    arena.driver.rested_at += 999
    arena.shoot(70, 56, WEST, owner=1)
    arena.run(70)
    assert arena.tank.alive and arena.count(events.CLASH) == 1


@pytest.mark.parametrize("skill", SKILLS)
def test_it_keeps_clear_of_a_sentry(skill):
    def survives(seed):
        beat = [(cell(10, 2 + seed), 0)]
        arena = driven(skill, (20, 56, EAST, UNARMED), (140, 56, UP), sentries=beat, seed=seed)
        arena.run(600)
        return arena.tank.alive

    assert successes(survives) >= 9


def test_it_finds_the_way_to_a_hidden_foe():
    walls = column_of(4, range(12)) + column_of(9, range(2, 14)) + column_of(14, range(12))
    arena = driven("easy", (12, 12, UP), (140, 12, UP), tiles={WALL: walls})
    arena.until(lambda: arena.kills, 1500)
    assert arena.kills[0][:2] == (1, 0)


def test_it_shoots_across_a_pit_that_it_cannot_cross():
    arena = driven("normal", (12, 12, UP), (110, 60, UP), tiles={PIT: column_of(9)})
    arena.until(lambda: arena.kills, 2000)
    assert arena.kills[0][:2] == (1, 0)


def test_it_shoots_from_a_cell_too_small_to_drive_in():
    pen = [(column, row) for column in range(3) for row in range(3) if 2 in (column, row)]
    arena = driven("normal", (8, 8, UP), (60, 50, UP), tiles={PIT: pen})
    arena.run(200)
    arena.tanks[1].x, arena.tanks[1].y = 50 * PIXEL, 60 * PIXEL
    arena.world.index.place(arena.tanks[1])
    arena.until(lambda: not arena.tanks[1].alive, 600)


def test_it_mines_its_way_through_bricks():
    def gets_through(seed):
        sapper = (20, 56, UP, TankSpec("sapper", mines=2))
        arena = driven("normal", sapper, (140, 56, UP), tiles={BRICK: column_of(7)}, seed=seed)
        arena.run(2400)
        return arena.kills[:1] and arena.kills[0][0] == 1

    assert successes(gets_through) >= 8


def test_it_goes_for_a_crate():
    walls = {WALL: column_of(16)}
    crates = [Crate(1, 999)]
    arena = driven(
        "easy", (12, 12, UP), (148, 56, UP), tiles=walls, crates=crates, spots=[cell(9, 9)]
    )
    arena.until(lambda: arena.count(events.PICKUP), 450)


@pytest.mark.parametrize("item", [item for item in ITEMS if item.shot], ids=lambda item: item.name)
def test_it_kills_with_every_weapon(item):
    def kills(seed):
        walls = {WALL: column_of(9, range(3, 11))}
        arena = driven("hard", (30, 56, DOWN, UNARMED), (110, 56, UP), tiles=walls, seed=seed)
        equip(arena.tank, item)
        arena.run(600)
        return [kill[:2] for kill in arena.kills] == [(1, 0)]

    assert successes(kills) >= 7


def test_it_lays_mines_near_a_foe_and_survives_them():
    arenas = []
    for seed in SEEDS:
        arena = driven("normal", (30, 56, DOWN, UNARMED), (110, 56, UP), seed=seed)
        arena.tanks[1].immortal = True
        equip(arena.tank, MINES)
        arena.run(1200)
        arenas.append(arena)
    assert sum(arena.count(events.BLAST) > 0 for arena in arenas) >= 6
    assert sum(arena.tank.alive for arena in arenas) >= 9


def test_it_runs_from_a_lit_mine():
    arena = driven("easy", (80, 56, UP, TankSpec("sapper", shells=0, mines=1)))
    arena.world.step([MINE])
    arena.world.mines[0].goes_off_at = arena.world.tick + 70
    arena.driver.order(UP, 0, 200)
    arena.run(80)
    assert arena.count(events.BLAST) and arena.tank.alive


@pytest.mark.parametrize("seed", range(20))
def test_no_build_stalls_in_rubble(seed):
    assert longest_stall_in_rubble(seed) <= MAX_STALL_TICKS


@pytest.mark.parametrize(("punishes", "skill"), [(True, "hard"), (False, "easy")])
def test_it_plays_its_best_against_a_tank_that_sits_until_that_moves(punishes, skill):
    arena = driven("easy", (20, 20, UP, UNARMED), (140, 100, UP), punishes_camping=punishes)
    arena.run(330)
    assert arena.driver.skill is SKILLS[skill]
    arena.run(90, 0, FORWARD)
    assert arena.driver.skill is SKILLS["easy"]
