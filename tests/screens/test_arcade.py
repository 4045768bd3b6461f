"""Arcade runs from power-on, and what of them outlasts the battery."""

import pytest

from game.modes.arcade.high_scores import HighScore, pack_scores
from game.modes.arcade.offers import UPGRADES, on_offer
from game.save import sections
from tests.screens.kit import fight, into, lose, lose_all_lives, run_at, save_with, wait_for, win
from tests.view.pixels import shows

QUIT = ("START", "UP", "A")
FULL_TABLE = pack_scores([HighScore(b"ZED", score, 3, 42) for score in range(5000, 0, -1000)])


@pytest.fixture
def at_menu(switched_on):
    def start(*presses, run=b"", scores=b"", nvm=b"", **keywords):
        nvm = nvm or save_with({sections.ARCADE_RUN: run, sections.HIGH_SCORES: scores})
        return switched_on(*into("Arcade"), *presses, nvm=nvm, **keywords)

    return start


def test_three_presses_start_the_run_whose_seed_was_shown_with_a_lesson(switched_on):
    machine = switched_on("A", "A", "A")
    assert shows(machine, "A fires")
    assert shows(switched_on("A", "A"), f"seed {machine.app.screen.run.seed:06}")
    assert win(machine).aiming_line
    wait_for(machine, "upgrade")
    machine.tap("A")
    assert not shows(machine, "A fires")


def test_someone_who_has_played_gets_no_lesson(at_menu):
    machine = at_menu("A", scores=FULL_TABLE)
    assert not shows(machine, "A fires")


def test_a_seed_that_is_entered_gives_the_same_arena_on_any_handheld(at_menu):
    def arena(seed, *digits):
        machine = at_menu("DOWN", "A", *digits, seed=seed, drawing=False)
        return machine.app.screen.run.seed, bytes(fight(machine).world.tiles)

    one = arena(1, "UP", "A", "DOWN", "START")
    assert one == arena(2, "RIGHT", "DOWN", "B", "UP", *"AAAAAA") and one[0] == 190000
    assert one[1] != arena(1, "START")[1]
    assert at_menu("DOWN", "A", "B").app.screen.name == "arcademenu"


def test_an_upgrade_that_is_chosen_is_kept(at_menu):
    machine = at_menu("A", run=run_at(1, seed=314159))
    run = win(machine).run
    wait_for(machine, "upgrade")
    offer = on_offer(run)
    machine.tap("RIGHT")
    assert shows(machine, offer[1].name)
    machine.tap("A", *QUIT)
    later = at_menu("A", nvm=machine.save).app.screen.run
    assert (later.arena, later.score, later.seed) == (2, run.score, 314159) and run.score
    assert [one for one in UPGRADES if later.levels[one.number]] == [offer[1]]


def test_switching_off_at_the_choice_comes_back_to_the_same_choice(at_menu):
    machine = at_menu("A")
    win(machine)
    wait_for(machine, "upgrade")
    later = at_menu("A", nvm=machine.save)
    cards = (0, 60, 160, 128)
    assert later.picture().crop(cards).tobytes() == machine.picture().crop(cards).tobytes()


def test_quitting_keeps_the_run_but_gives_no_life_back(at_menu):
    machine = at_menu("A", run=run_at(3, score=700))
    lose(machine)
    machine.tap(*QUIT)
    assert shows(machine, "Arena 3, 700 pts") and shows(machine, "seed 000007")
    assert fight(at_menu("A", nvm=machine.save)).lives.value == 2


def test_a_run_that_wins_nothing_writes_nothing(at_menu):
    machine = at_menu(scores=FULL_TABLE, drawing=False)
    steps = machine.power.steps
    machine.tap("A")
    lose_all_lives(machine)
    wait_for(machine, "result")
    assert machine.power.steps == steps


def test_game_over_leads_through_initials_to_the_table(at_menu):
    machine = at_menu("A", run=run_at(8, score=3500), scores=FULL_TABLE)
    lose_all_lives(machine)
    wait_for(machine, "result")
    assert shows(machine, "Game over") and shows(machine, "seed 000007")
    # A switch-off here loses only the initials.
    assert shows(at_menu("UP", "A", nvm=machine.save), "3500   8 000007")
    machine.tap("B")
    assert shows(machine, "No. 3, 3500 points")
    machine.tap("DOWN", "A", "UP", "A", "A")
    later = at_menu(nvm=machine.save)
    assert not shows(later, "Continue")
    later.tap("UP", "A")
    for one in (machine, later):
        assert shows(one, "YFD   3500   8 000007") and shows(one, "ZED   2000")
        assert not shows(one, "ZED   1000")


def test_a_score_too_low_for_the_table_asks_for_no_initials(at_menu):
    machine = at_menu("A", run=run_at(2, score=1000), scores=FULL_TABLE, drawing=False)
    lose_all_lives(machine)
    wait_for(machine, "result")
    machine.tap("B")
    assert machine.app.screen.name == "highscores"


@pytest.mark.parametrize("goes_on", ["A", "B"])
def test_the_third_boss_wins_the_run_which_may_go_on(at_menu, goes_on):
    machine = at_menu("A", run=run_at(15))
    win(machine)
    wait_for(machine, "result")
    assert shows(machine, "You win!")
    machine.tap(goes_on)
    assert fight(machine).number == 16


def test_a_run_that_is_ended_at_its_win_goes_into_the_table(at_menu):
    machine = at_menu("A", run=run_at(15))
    run = win(machine).run
    wait_for(machine, "result")
    machine.tap("DOWN", "A", "START")
    assert shows(machine, f"AAA {run.score:6}  15 000007")
    assert not shows(at_menu(nvm=machine.save), "Continue")


@pytest.mark.parametrize(
    ("presses", "keeps_seed"),
    [(["A"], False), (["SELECT"], True), (["B", "A"], False), (["B", "DOWN", "A"], True)],
)
def test_game_over_and_the_table_offer_a_new_run_or_the_same_seed(at_menu, presses, keeps_seed):
    machine = at_menu("A", run=run_at(3, score=10, levels=[1]), scores=FULL_TABLE, drawing=False)
    lose_all_lives(machine)
    wait_for(machine, "result")
    machine.tap(*presses)
    run = fight(machine).run
    assert (run.arena, run.lives, run.score, any(run.levels)) == (1, 3, 0, False)
    assert (run.seed == 7) == keeps_seed and run.is_kept
