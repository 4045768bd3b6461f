"""Missions, the campaign and trick shots, on small levels made for each rule."""

from io import BytesIO

import pytest

from game.modes import DECIDED, ENEMY, FLAG, HEART, OVER, PLAYING, SHELL, TARGET, levels
from game.modes.campaign import Campaign
from game.modes.levels import MISSIONS, checkpoint, mode_for
from game.modes.mission import Mission
from game.modes.practice import Practice
from game.modes.trick import Trick
from game.physics.bodies import overlaps
from game.rules.level_file import read_level
from handheld import keys
from sim.proofs.hands import Hands

UP, RIGHT = 0, 32


def level(*marks, head=""):
    """An open floor with marks, each a character, a column and a row."""
    rows = [["."] * 20 for _ in range(14)]
    for mark, column, row in marks:
        rows[row][column] = mark
    return read_level(BytesIO((head + "\n" + "\n".join(map("".join, rows))).encode()))


def destroy(match, *numbers):
    for number in numbers:
        match.world.tanks[number].destroy(match.world, -1, 0)
    match.step()


def next_round(match):
    match.release()
    match.begin_round()
    return match


def win(campaign):
    for target in campaign.world.targets:
        target.blasted(campaign.world, 0)
    destroy(campaign, *range(1, len(campaign.world.tanks)))


def shoot(hands, heading):
    hands.turn_to(heading)
    hands.tap(keys.A)
    hands.hold(0, 130)


def puzzle():
    return Trick(0, level(("P", 2, 7), ("x", 9, 7), ("x", 12, 7), head="par: 1\nbounces: 0"))


def test_a_mission_needs_both_its_enemies_and_its_targets_gone():
    match = next_round(Mission(0, level(("P", 2, 7), ("1", 17, 2), ("1", 17, 9), ("x", 9, 1))))
    assert (match.banner, match.humans, match.tally) == ("", 1, [ENEMY, 2, TARGET, 1])
    assert [tank.team for tank in match.world.tanks] == [0, 1, 1]
    destroy(match, 1, 2)
    assert (match.phase, match.tally) == (PLAYING, [ENEMY, 0, TARGET, 1])
    match.world.targets[0].blasted(match.world, 0)
    match.step()
    assert match.won and match.finished and match.jingle == "win"


def test_a_lost_mission_starts_afresh():
    match = next_round(Mission(0, level(("P", 2, 7), ("1", 17, 2), ("1", 17, 9))))
    destroy(match, 0, 1)
    assert (match.phase, match.won, match.finished) == (DECIDED, False, False)
    assert next_round(match).tally == [ENEMY, 2]


def test_crates_come_only_where_there_are_spots():
    assert not next_round(Mission(0, level(("P", 2, 7)))).world.crates
    assert next_round(Mission(0, level(("P", 2, 7), ("+", 9, 9)))).world.crates


def test_a_long_name_is_cut_to_fit():
    assert next_round(Mission(0, level(("P", 2, 7), head="name: " + "n" * 50))).caption == "n" * 20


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


def test_levels_are_found_from_a_folder_that_is_itself_called_modes(monkeypatch, tmp_path):
    game = tmp_path / "modes" / "game"
    (game / "levels" / "tricks").mkdir(parents=True)
    (game / "levels" / "tricks" / "07.txt").write_text("P" + "." * 19 + ("\n" + "." * 20) * 13)
    monkeypatch.setattr(levels, "__file__", str(game / "modes" / "levels.py"))
    assert len(levels.load_numbered("tricks", 7).starts) == 1


def test_campaign_enemies_stay_dead_until_the_lives_run_out():
    campaign = next_round(Campaign(0, 5))
    assert campaign.banner == "Mission 5\nDemolition"
    first, _, third = [tank.x + tank.y for tank in campaign.world.tanks[1:]]
    destroy(campaign, 0, 2)
    next_round(campaign)
    assert [tank.x + tank.y for tank in campaign.world.tanks[1:]] == [first, third]
    assert campaign.tally == [HEART, 2, FLAG, 5, ENEMY, 2]
    destroy(campaign, 0, 1)
    assert [tank.x + tank.y for tank in next_round(campaign).world.tanks[1:]] == [third]
    assert not campaign.finished
    destroy(campaign, 0)
    assert (campaign.finished, campaign.kills, campaign.jingle) == (True, 2, "lose")


def test_falling_with_the_last_enemy_is_a_win():
    campaign = next_round(Campaign(0, 2))
    destroy(campaign, 0, 1)
    assert (campaign.won, campaign.lives, campaign.number) == (True, 3, 3)


def test_the_campaign_goes_on_past_its_files_with_a_life_every_five():
    campaign = Campaign(0, 1)
    for number in range(1, MISSIONS + 81):
        next_round(campaign)
        assert (campaign.number, campaign.lives) == (number, 3 + (number - 1) // 5)
        assert all(len(line) <= 24 for line in campaign.banner.split("\n"))
        assert len(campaign.tally) <= 8 and max(campaign.tally) <= 99
        win(campaign)
        assert campaign.won and len(campaign.verdict) <= 20
        assert campaign.finished == (checkpoint(number + 1) > number)
        if campaign.finished:
            campaign = Campaign(0, number + 1, campaign.lives)


def test_checkpoints():
    assert [checkpoint(number) for number in (1, 5, 6, 10)] == [1, 1, 6, 6]
    assert [checkpoint(number) for number in (11, 12, 13, 30, 31)] == [11, 11, 13, 30, 31]


@pytest.mark.parametrize("misses", range(3))
def test_each_shell_over_par_costs_a_star(misses):
    hands = Hands(trick := puzzle())
    for _ in range(misses):
        shoot(hands, UP)
    shoot(hands, RIGHT)
    assert trick.won and trick.finished and trick.stars == 3 - misses
    assert trick.tally == [SHELL, 2 - misses, TARGET, 0]


def test_a_puzzles_tank_only_turns():
    hands = Hands(puzzle())
    start = hands.tank.x, hands.tank.y
    hands.hold(keys.UP | keys.LEFT | keys.B, 30)
    assert (hands.tank.x, hands.tank.y) == start and hands.playing
    assert not any(mine.owner for mine in hands.match.world.mines)


def test_running_out_of_shells_restarts_quickly_with_the_same_aim():
    hands = Hands(trick := puzzle())
    hands.turn_to(UP)
    while hands.playing:
        hands.tap(keys.A)
    assert (hands.tank.shots_fired, trick.stars, trick.finished) == (3, 0, False)
    for _ in range(30):
        trick.step()
    assert trick.phase == OVER
    next_round(trick)
    assert (trick.banner, trick.tally[1], trick.world.tanks[0].heading) == ("", 3, UP)


def test_b_gives_up_an_attempt():
    hands = Hands(trick := puzzle())
    shoot(hands, UP)
    hands.tap(keys.B)
    assert trick.phase == DECIDED and not trick.won


def test_its_own_shell_restarts_a_puzzle():
    hands = Hands(trick := Trick(0, level(("P", 2, 7), ("x", 9, 7), head="par: 1")))
    shoot(hands, UP)
    assert not hands.tank.alive and trick.phase == DECIDED and not trick.finished
