"""Small samples of what `ricochet balance` measures."""

from functools import partial

import pytest

from game.modes.duel import Duel
from game.modes.match import Match
from game.physics.units import SECOND
from game.rules.commands import LEFT
from game.rules.tank_specs import EASY, HUMAN
from game.rules.weapons import DEATH_RAY
from sim.cli.main import main
from sim.proofs import first_minutes, lazy
from sim.proofs.arcade import play_run
from sim.proofs.boss_fights import beats
from sim.proofs.human import hold_down, play_as_human, stand_and_tap
from sim.proofs.loops import LOOPS, choose_greedily
from sim.proofs.newcomers import NEWCOMERS


@pytest.mark.parametrize("mode", first_minutes.STARTS)
def test_the_first_shot_does_not_come_back(mode):
    assert not any(first_minutes.first_shot_kills(mode, seed) for seed in range(12))


def test_it_would_from_a_heading_that_was_not_chosen(monkeypatch):
    monkeypatch.setattr(Match, "first_heading", lambda match, tank: tank.heading)
    assert first_minutes.first_shot_kills("duel", 0)


def test_an_easy_rival_loses_to_someone_who_tries_and_beats_someone_who_does_not():
    assert sum(first_minutes.wins_default_duel(play_as_human, seed) for seed in range(5)) >= 3
    assert not any(
        first_minutes.wins_default_duel(partial(stand_and_tap, 30), seed) for seed in range(5)
    )


@pytest.mark.parametrize(
    ("command", "crates", "armed"), [(0, True, True), (LEFT, True, False), (0, False, False)]
)
def test_a_rival_gets_a_ray_when_the_pad_is_left_alone(command, crates, armed):
    duel = Duel(0, [HUMAN, EASY], 5, crates)
    duel.begin_round()
    duel.commands[0] = command
    for _ in range(5 * SECOND):
        duel.step()
    assert (duel.world.tanks[1].weapon is DEATH_RAY) == armed


@pytest.mark.parametrize("mode", first_minutes.COMEBACKS)
def test_a_death_costs_little_game_time(mode):
    assert first_minutes.LOADING_SECONDS < first_minutes.seconds_to_drive_again(mode, 0) < 3


def test_the_pilot_outlasts_a_tank_that_stands():
    pilot, idler = play_run(0), play_run(0, partial(hold_down, 0))
    assert pilot.arena > idler.arena == 1 and pilot.score > idler.score


def test_the_command_fails_just_when_a_target_is_missed(capsys, monkeypatch):
    command = ["balance", "--only", "stalls", "--samples", "1", "--jobs", "1"]
    assert main(command) == 0 and "7 rubble levels" in capsys.readouterr().out
    monkeypatch.setattr("sim.proofs.balance.MAX_STALL_TICKS", 1)
    assert main(command) == 1 and "MISSED" in capsys.readouterr().out


@pytest.mark.parametrize("name", NEWCOMERS)
def test_a_newcomer_who_ignores_rebounds_lasts_a_minute(name):
    assert play_run(0, NEWCOMERS[name]).ticks > 60 * SECOND


@pytest.mark.parametrize("boss", ["ram", "prism"])
def test_a_blind_loop_with_a_greedy_build_seldom_beats_a_boss(boss):
    fights = enumerate(LOOPS.values())
    assert sum(beats(boss, loop, seed, choose_greedily) for seed, loop in fights) <= 1


@pytest.mark.parametrize("family", lazy.families())
def test_a_lazy_player_does_not_get_past_the_first_boss(family):
    _, player = lazy.families()[family][-1]
    assert play_run(0, player).arena <= 5
