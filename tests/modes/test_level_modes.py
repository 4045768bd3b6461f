"""Missions, the campaign and trick shots, on small levels made for each rule."""

from io import BytesIO

import pytest

from game.assets import cues
from game.modes.campaign import CampaignMission
from game.modes.catalogue import ALL_BANKED, MISSIONS, NO_LIFE_LOST, UNDER_PAR
from game.modes.counters import ENEMIES, LIVES, SHELLS, TARGETS
from game.modes.custom import mode_for
from game.modes.match import DECIDED, OVER, PLAYING
from game.modes.mission import Mission
from game.modes.practice import Practice
from game.modes.trick import Trick
from game.physics.circles import overlaps
from game.physics.units import SECOND
from game.rules.commands import FIRE, FORWARD, LEFT, MINE
from game.rules.level_file import read_level_file
from game.rules.marks import MAX_LETTERS
from game.rules.weapons import SHELL
from sim.packing.levels import load_mission

UP, RIGHT, DOWN = 0, 32, 64


def level(*marks, head=""):
    """An open floor with marks, each a character, a column and a row."""
    rows = [["."] * 20 for _ in range(14)]
    for mark, column, row in marks:
        rows[row][column] = mark
    text = head + "\n" + "\n".join(map("".join, rows))
    return read_level_file(BytesIO(text.encode())).level()


def hit(match, *things, bounces=0):
    """Puts one of the player's shells on each, and runs the tick in which they strike."""
    world = match.world
    for thing in things:
        shell = world.shells.fire(world, world.tanks[0], SHELL, thing.x, thing.y, UP)
        # A shell can hit its owner only once it has bounced.
        shell.bounces = max(bounces, thing is world.tanks[0])
    match.step()


def destroy(match, *numbers):
    tanks = [match.world.tanks[number] for number in numbers]
    for tank in tanks:
        tank.immortal, tank.armour = False, 0
    hit(match, *tanks)
    assert not any(tank.alive for tank in tanks)


def next_round(match):
    if match.round:
        match.end_round()
    match.begin_round()
    return match


def run(match, ticks, command=0):
    """Stops early once the round is decided."""
    for _ in range(ticks):
        if match.phase == PLAYING:
            match.commands[0] = command
            match.step()


def shoot(match, heading):
    match.world.tanks[0].heading = heading
    run(match, 1, FIRE)
    run(match, 130)


def counters(match):
    return {counter.kind: counter.value for counter in match.counters}


def puzzle():
    marks = ("P", 2, 7), ("x", 9, 7), ("x", 12, 7)
    return next_round(Trick(0, level(*marks, head="par: 1\nbounces: 0")))


def test_a_mission_needs_both_its_enemies_and_its_targets_gone():
    match = next_round(Mission(0, level(("P", 2, 7), ("1", 17, 2), ("1", 17, 9), ("x", 9, 1))))
    assert (match.banner, len(match.humans), counters(match)) == ("", 1, {ENEMIES: 2, TARGETS: 1})
    assert [tank.team for tank in match.world.tanks] == [0, 1, 1]
    destroy(match, 1, 2)
    assert (match.phase, counters(match)) == (PLAYING, {ENEMIES: 0, TARGETS: 1})
    hit(match, match.world.targets[0])
    assert match.won and match.finished and match.verdict.sound == cues.WIN


def test_a_lost_mission_starts_afresh():
    match = next_round(Mission(0, level(("P", 2, 7), ("1", 17, 2), ("1", 17, 9))))
    destroy(match, 0, 1)
    assert (match.phase, match.won, match.finished) == (DECIDED, False, False)
    assert counters(next_round(match)) == {ENEMIES: 2}


def test_crates_come_only_where_there_are_spots():
    assert not next_round(Mission(0, level(("P", 2, 7)))).world.crates
    assert next_round(Mission(0, level(("P", 2, 7), ("+", 9, 9)))).world.crates


def test_a_long_name_is_cut_to_fit():
    assert Mission(0, level(("P", 2, 7), head="name: " + "n" * 50)).caption == "n" * MAX_LETTERS


@pytest.mark.parametrize("death", range(0, 800, 50))
def test_the_range_revives_the_player_clear_of_sentries(death):
    match = next_round(Practice(0, level(("P", 9, 7), (">", 2, 7))))
    player, sentry = match.world.tanks[0], match.world.sentries[0]
    start = player.x, player.y
    player.immortal = True
    for _ in range(death):
        match.step()
    destroy(match, 0)
    while not player.alive:
        match.step()
    assert 60 <= match.world.tick - death <= 140
    assert (player.x, player.y) == start and match.phase == PLAYING
    assert not overlaps(sentry.x - player.x, sentry.y - player.y, sentry.radius + player.radius)


def test_a_sentry_that_never_leaves_does_not_end_the_range():
    match = next_round(Practice(0, level(("P", 9, 7), ("^", 10, 7), ("#", 10, 6), ("#", 10, 8))))
    destroy(match, 0)
    for _ in range(240):
        match.step()
    assert match.world.tanks[0].alive


def test_par_makes_a_puzzle_of_a_level_with_something_to_hit():
    assert type(mode_for(0, level(("P", 2, 7), ("x", 9, 7), head="par: 1"))) is Trick
    assert type(mode_for(0, level(("P", 2, 7), ("x", 9, 7)))) is Mission
    assert type(mode_for(0, level(("P", 2, 7), head="par: 1"))) is Practice


def test_the_range_clears_away_a_mine_that_lies_on_the_start():
    match = next_round(Practice(0, level(("P", 9, 7))))
    player = match.world.tanks[0]
    run(match, 1, MINE)
    player.destroy(match.world, None, "test")
    run(match, 10 * SECOND)
    assert (player.alive, match.world.deaths, player.mines) == (True, 1, 2)


def test_campaign_enemies_stay_dead_until_the_lives_run_out():
    marks = ("P", 2, 7), ("1", 17, 2), ("1", 17, 7), ("1", 17, 11)
    mission = next_round(CampaignMission(0, 4, level(*marks, head="name: Three")))
    assert mission.banner == "Mission 4\nThree"
    first, _, third = [tank.y for tank in mission.world.tanks[1:]]
    destroy(mission, 0, 2)
    assert [tank.y for tank in next_round(mission).world.tanks[1:]] == [first, third]
    assert counters(mission) == {LIVES: 2, ENEMIES: 2}
    destroy(mission, 0, 1)
    assert [tank.y for tank in next_round(mission).world.tanks[1:]] == [third]
    assert not mission.finished
    destroy(mission, 0)
    assert (mission.finished, mission.kills, mission.verdict.sound) == (True, 2, cues.LOSE)


def one_enemy():
    field = level(("P", 2, 7), ("1", 17, 2), *(("#", 10, row) for row in range(14)))
    field.par_seconds = 2
    return next_round(CampaignMission(0, 2, field))


def test_falling_with_the_last_enemy_is_a_win_but_not_a_flawless_one():
    destroy(mission := one_enemy(), 0, 1)
    assert (mission.won, mission.lives.value, mission.medals) == (True, 3, UNDER_PAR)


@pytest.mark.parametrize("lost", [0, NO_LIFE_LOST])
@pytest.mark.parametrize("late", [0, UNDER_PAR])
@pytest.mark.parametrize("direct", [0, ALL_BANKED])
def test_each_medal_has_its_own_condition(lost, late, direct):
    mission = one_enemy()
    if lost:
        destroy(mission, 0)
        next_round(mission)
    run(mission, 2 * SECOND - 1 - mission.ticks + bool(late))
    hit(mission, mission.world.tanks[1], bounces=0 if direct else 1)
    assert mission.won
    assert mission.medals == NO_LIFE_LOST + UNDER_PAR + ALL_BANKED - lost - late - direct


def test_the_campaign_goes_on_past_its_files_with_a_boss_and_a_life_every_five():
    for number in range(1, MISSIONS + 31):
        mission = next_round(CampaignMission(0, number, load_mission(number)))
        world = mission.world
        assert all(len(line) <= 24 for line in mission.banner.split("\n"))
        assert bool(mission.boss) == (number in (10, 20, 30))
        for thing in world.tanks[1:] + world.targets:
            while thing.in_play and not mission.won:
                world.tanks[0].immortal = True
                hit(mission, thing, bounces=3)
                run(mission, 30 * bool(mission.boss))
        run(mission, mission.level.survive_seconds * SECOND)
        assert mission.won and len(mission.verdict.text) <= MAX_LETTERS
        assert mission.lives.value == 3 + (number % 5 == 0)


def test_the_best_shot_is_the_one_with_most_bounces_and_never_an_own_goal():
    marks = ("P", 2, 7), ("1", 17, 2), ("1", 17, 7), ("1", 17, 11), ("x", 9, 1)
    match = next_round(Mission(0, level(*marks)))
    for number, bounces in ((1, 1), (2, 3), (3, 0), (0, 5)):
        hit(match, match.world.tanks[number], bounces=bounces)
    best = match.highlights
    assert (best.kills, best.bank_kills, best.own_goals, best.best_bounces) == (3, 2, 1, 3)


@pytest.mark.parametrize("misses", range(3))
def test_each_shell_over_par_costs_a_star(misses):
    trick = puzzle()
    for _ in range(misses):
        shoot(trick, UP)
    shoot(trick, RIGHT)
    assert trick.won and trick.finished and trick.stars == 3 - misses
    assert counters(trick) == {SHELLS: 2 - misses, TARGETS: 0}


def test_a_puzzles_tank_only_turns():
    trick = puzzle()
    tank = trick.world.tanks[0]
    x, y, heading = tank.x, tank.y, tank.heading
    run(trick, 30, FORWARD | LEFT | MINE)
    assert (tank.x, tank.y, tank.heading, trick.phase) == (x, y, (heading - 30) % 128, PLAYING)
    assert not any(mine.owner for mine in trick.world.mines)


def test_a_puzzle_has_no_crates_even_with_a_spot_for_them():
    marks = ("P", 2, 7), ("x", 9, 7), ("+", 2, 8)
    assert not next_round(Trick(0, level(*marks, head="par: 1"))).world.crates


def test_running_out_of_shells_restarts_quickly_with_the_same_aim():
    trick = puzzle()
    for _ in range(4):
        shoot(trick, DOWN)
    assert (trick.world.tanks[0].shots_fired, trick.stars, trick.finished) == (3, 0, False)
    for _ in range(30):
        trick.step()
    assert trick.phase == OVER
    next_round(trick)
    assert (trick.banner, counters(trick)[SHELLS], trick.world.tanks[0].heading) == ("", 3, DOWN)


def test_the_mine_button_gives_up_an_attempt():
    shoot(trick := puzzle(), UP)
    run(trick, 1, MINE)
    assert trick.phase == DECIDED and not trick.won


def test_its_own_shell_restarts_a_puzzle():
    trick = next_round(Trick(0, level(("P", 2, 7), ("x", 9, 7), head="par: 1")))
    shoot(trick, UP)
    assert not trick.world.tanks[0].alive and trick.phase == DECIDED and not trick.finished
