"""No run is silently unsaved, however it began."""

from pathlib import Path

import pytest

from game.save import sections
from game.save.arcade import MAX_RUNS, ArcadeSave
from sim.machine.saves import record_in
from sim.machine.trace import upgrades_of
from tests.screens.kit import fight, into, lose_all_lives, run_at, save_with, wait_for, win
from tests.view.pixels import shows

QUIT = ("START", "UP", "A")
OWN_SEED, FRIENDS_SEED = 7, 250102
OWN_RUN = save_with({sections.ARCADE_RUN: run_at(6, score=900, seed=OWN_SEED)})
NO_ROOM = save_with({tag: run_at(3, score=tag, seed=tag) for tag in sections.RUN_TAGS})
# Ricochet 2.2.0 wrote this after a win, in a run with Catcher, Bumper, Wrecker and three more.
OLD_SAVE = Path(__file__).parents[1].joinpath("save", "arcade-2.2.0.sav").read_bytes()


def records_of(machine):
    return ArcadeSave(record_in(machine.save).sections)


def arenas_saved(machine):
    return {run.seed: run.arena for run in records_of(machine).runs}


@pytest.fixture
def by_link(switched_on):
    return lambda nvm=b"", seed=FRIENDS_SEED: switched_on(start="arcade", seed=seed, nvm=nvm)


def test_a_run_that_has_won_nothing_is_not_saved_even_by_quitting(switched_on):
    machine = switched_on(*into("Arcade"), "A")
    fight(machine)
    machine.tap(*QUIT)
    assert machine.app.screen.name == "arcademenu" and not arenas_saved(machine)


def test_a_friends_run_is_kept_beside_the_players_own_and_either_goes_on(by_link, switched_on):
    machine = by_link(OWN_RUN)
    win(machine)
    wait_for(machine, "upgrade")
    machine.tap("B")
    assert arenas_saved(machine) == {FRIENDS_SEED: 2, OWN_SEED: 6}
    for presses, seed in ((["A"], FRIENDS_SEED), (["DOWN", "A"], OWN_SEED)):
        later = switched_on(*into("Arcade"), "A", *presses, nvm=machine.save, drawing=False)
        assert later.app.screen.run.seed == seed


@pytest.mark.parametrize(("answer", "arena"), [(["A"], 6), (["DOWN", "A"], 1)])
def test_opening_a_saved_seed_offers_to_go_on(by_link, answer, arena):
    machine = by_link(OWN_RUN, OWN_SEED)
    assert shows(machine, "Go on?") and shows(machine, "Arena 6, 900 pts")
    machine.tap(*answer)
    assert machine.app.screen.run.arena == arena
    assert [entry.score for entry in records_of(machine).scores] == [900] * (arena == 1)


def test_losing_one_run_and_going_again_leaves_the_other_alone(by_link):
    machine = by_link(OWN_RUN)
    lose_all_lives(machine)
    wait_for(machine, "result")
    machine.tap("A")
    seed = win(machine).run.seed
    wait_for(machine, "tally")
    assert arenas_saved(machine) == {seed: 2, OWN_SEED: 6}


@pytest.mark.parametrize("answer", ["A", "B", "START"])
def test_with_no_room_a_blind_press_ends_no_run(by_link, answer):
    machine = by_link(NO_ROOM)
    assert shows(machine, "No room")
    machine.tap(answer)
    assert machine.app.screen.name == "arcademenu" and len(arenas_saved(machine)) == MAX_RUNS


def test_with_no_room_the_run_that_is_chosen_makes_way(by_link):
    machine = by_link(NO_ROOM)
    machine.tap("UP", "A")
    win(machine)
    wait_for(machine, "tally")
    assert list(arenas_saved(machine)) == [FRIENDS_SEED, *sections.RUN_TAGS[:-1]]


def test_a_first_run_by_link_has_the_lesson_and_again_keeps_the_line(by_link):
    machine = by_link()
    assert shows(machine, "A fires") and lose_all_lives(machine).aiming_line
    wait_for(machine, "result")
    machine.tap("A")
    assert not shows(machine, "A fires") and fight(machine).aiming_line
    assert not fight(by_link(OWN_RUN)).aiming_line


def test_a_run_of_2_2_0_goes_on_with_a_pick_for_each_upgrade_that_is_gone(switched_on):
    machine = switched_on(*into("Arcade"), "A", nvm=OLD_SAVE)
    run = machine.app.screen.run
    assert (run.seed, run.arena, run.lives, run.score) == (314159, 8, 3, 1590)
    assert upgrades_of(run) == ["Fork", "Trident", "Armour"]
    for _ in range(4):
        wait_for(machine, "upgrade")
        machine.tap("A")
    assert fight(machine).number == 8 and sum(run.levels) == 7


def test_the_scores_of_2_2_0_stay_and_its_win_still_counts_once_they_have_gone():
    records = ArcadeSave(record_in(OLD_SAVE).sections)
    (entry,) = records.scores
    assert (entry.initials, entry.arena, entry.seed, entry.tank) == (b"AAA", 15, 271828, 0)
    assert entry.score > 41_000 and not records.changes()
    records.scores.clear()
    career = ArcadeSave(records.changes()).career
    assert (career.arenas_won, career.ranks_won, career.best_score) == (15, 1, entry.score)
