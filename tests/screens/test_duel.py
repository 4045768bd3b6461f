"""A new player's first duels, from power-on."""

import pytest

from game.save import sections
from game.screens.pacing import RESUME_TICKS
from sim.machine.saves import record_in
from tests.screens.kit import (
    bank_shot,
    fight,
    into,
    lose,
    save_with,
    shoot,
    state_of,
    wait_for,
    wait_until,
    win,
)
from tests.view import reference
from tests.view.pixels import GOLD, as_shown, shows, where_is

THREE_RIVALS = ["DOWN", "LEFT", "UP"]
TO_ONE = ["DOWN"] * 3 + ["LEFT"] * 4 + ["UP"] * 3
ONE_DUEL_WON = save_with({sections.RECORDS: bytes([1, 0, 0, 0, 1]).ljust(16, b"\0")})


def pixels_of(machine, dot):
    """How many in the arena have the main colour of a dot."""
    _, colour = max(as_shown(reference.dot(dot)).getcolors())
    return where_is(as_shown(machine.picture()).crop((0, 16, 160, 128)), colour).histogram()[255]


def test_only_the_first_duel_has_a_lesson_and_an_aiming_line(switched_on):
    first = switched_on(*into("Duel"), "A")
    first.run(5 * 60)
    assert shows(first, "A fires") and shows(first, "can hit you too!")
    later = switched_on(*into("Duel"), "A", nvm=ONE_DUEL_WON)
    assert shows(later, "Round 1")
    fight(first), fight(later)
    assert pixels_of(first, "line") >= pixels_of(later, "line") + 12


def test_the_press_that_starts_a_duel_neither_skips_nor_fires(switched_on):
    machine = switched_on(*into("Duel"), nvm=ONE_DUEL_WON, drawing=False)
    machine.run(60, "A")
    assert state_of(machine) == "BANNER"
    machine.run(140, "A")
    world = machine.app.screen.match.world
    assert world.tick > 60 and world.tanks[0].shots_fired == 0


def test_a_skips_a_banner_but_not_at_once_and_fires_nothing(switched_on):
    machine = switched_on(*into("Duel"), "A", "A", "A", drawing=False)
    assert state_of(machine) == "BANNER"
    machine.run(20)
    assert wait_until(machine, lambda: state_of(machine) == "FIGHT", "A") < 30
    machine.run(10, "A")
    assert machine.app.screen.match.world.tanks[0].shots_fired == 0


@pytest.mark.parametrize("rivals", [[], THREE_RIVALS])
def test_hammering_a_after_a_death_shows_the_kill_and_is_soon_driving_again(switched_on, rivals):
    machine = switched_on(*into("Duel"), *rivals, "A", drawing=False)
    duel = fight(machine)
    shoot(machine, duel.world.tanks[0], by=1)
    died_at = machine.tick
    while duel.round == 1:
        machine.tap("A")
    assert machine.tick - died_at >= 36
    wait_until(machine, lambda: state_of(machine) == "FIGHT")
    assert machine.tick - died_at <= 90 and duel.score(1) == 1


def test_shots_fired_as_a_round_is_won_do_not_skip_its_verdict(switched_on):
    machine = switched_on(*into("Duel"), "A", drawing=False)
    duel = win(machine)
    machine.tap(*"A" * 14)
    assert duel.round == 1
    machine.tap(*"A" * 3)
    assert duel.round == 2


def test_a_kill_freezes_play_and_draws_the_shots_path(switched_on):
    machine = switched_on(*into("Duel"), "A")
    bank_shot(machine, 2)
    world = machine.app.screen.match.world
    tick, before = world.tick, pixels_of(machine, "trail")
    machine.run(14, "UP")
    assert world.tick == tick and pixels_of(machine, "trail") > before
    assert shows(machine, "Kill: shell, 2 walls")
    wait_until(machine, lambda: shows(machine, "Blue scores"))


def test_pause_stops_the_world_and_can_mute_and_quit(switched_on):
    machine = switched_on(*into("Duel"), "A", drawing=False)
    world = fight(machine).world
    machine.tap("START")
    paused_at = world.tick
    machine.run(100, "SELECT")
    assert world.tick == paused_at
    machine.tap("A")
    machine.run(RESUME_TICKS)
    assert world.tick > paused_at and not world.tanks[0].shots_fired
    machine.tap("START", "DOWN", "A", "DOWN", "A")
    assert machine.app.screen.name == "duelsetup" and not machine.hardware.speaker.is_on
    assert not any(machine.app.progress.duels_lost)


def test_a_half_turn_takes_about_half_a_second_and_a_tap_is_one_step(switched_on):
    machine = switched_on(*into("Duel"), "A", drawing=False)
    tank = fight(machine).world.tanks[0]
    start = tank.heading
    machine.run(6, "RIGHT")
    machine.run(1)
    assert (tank.heading - start) % 128 == 1
    assert wait_until(machine, lambda: (tank.heading - start) % 128 > 64, "RIGHT") <= 33


@pytest.mark.parametrize("music", [True, False])
def test_music_plays_in_a_round_unless_it_is_off_or_paused(switched_on, music):
    def notes_in(ticks):
        before = machine.hardware.speaker.source.presses
        machine.run(ticks)
        return machine.hardware.speaker.source.presses - before

    to_music = ["DOWN", "DOWN"] + ["A"] * (not music)
    options = switched_on(*into("Options"), *to_music, "B", drawing=False)
    machine = switched_on(*into("Duel"), "A", nvm=options.save, drawing=False)
    fight(machine).world.tanks[1].stunned_until = 1000
    machine.run(30)
    assert bool(notes_in(100)) == music
    machine.tap("START")
    assert not notes_in(100)
    machine.tap("START")
    machine.run(RESUME_TICKS + 20)
    assert bool(notes_in(40)) == music


def test_a_won_match_ends_on_its_best_shot_and_is_recorded(switched_on):
    machine = switched_on(*into("Duel"), *TO_ONE, "A")
    bank_shot(machine, 3)
    wait_until(machine, lambda: machine.app.screen.name == "result")
    machine.tap("A", "A")
    for text in ("You win!", "Best shot: 3 walls", "Shots      1", "Banked     1"):
        assert shows(machine, text), text
    assert where_is(as_shown(machine.picture()).crop((11, 29, 71, 71)), GOLD).histogram()[255] > 15
    assert shows(switched_on(*into("Duel"), nvm=machine.save), "Easy: won 1, lost 0")


def test_a_lost_match_is_saved_with_one_write_and_can_be_played_again(switched_on):
    machine = switched_on(*into("Duel"), "DOWN", "DOWN", "LEFT", "UP", "UP", *TO_ONE, "A")
    writes = record_in(machine.save).sequence
    lose(machine)
    assert record_in(machine.save).sequence == writes
    wait_for(machine, "result")
    assert shows(machine, "Red wins") and record_in(machine.save).sequence == writes + 1
    assert shows(switched_on(*into("Duel"), nvm=machine.save), "Hard: won 0, lost 1")
    machine.tap("A")
    assert shows(machine, "Round 1")
