"""The game from power-on, through the buttons alone."""

import pytest

from game.modes.levels import TRICKS, load_trick
from game.save import progress
from sim.machine import Crash
from sim.machine.trace import screen_name
from sim.paths import board_files

MINUTE = 3600


@pytest.fixture
def switched_on(handheld):
    def switch_on(*presses, board="pybadge", drawing=False, **keywords):
        machine = handheld(board, settings={"RICOCHET_SEED": 5}, drawing=drawing, **keywords)
        machine.run(2)
        machine.tap(*presses)
        return machine

    return switch_on


def screen(machine):
    return screen_name(machine.app)


def run_until(machine, name, buttons="SELECT", limit=20 * MINUTE):
    for _ in range(limit // 20):
        if screen(machine) == name:
            return
        machine.run(20, buttons)
    pytest.fail(f"never reached {name}")


def test_three_presses_start_a_round_and_the_last_does_not_fire(switched_on):
    machine = switched_on("A", "A")
    machine.run(200, "A")
    world = machine.app.screen.match.world
    assert world.tick > 60
    assert world.tanks[0].shots_fired == 0


def test_a_lost_match_is_shown_and_recorded(switched_on):
    machine = switched_on("A", "A", "DOWN", "DOWN", "LEFT", "UP", "UP", "A")
    duel = machine.app.screen.match
    writes = machine.hardware.nvm_writes
    run_until(machine, "Result")
    assert duel.score(duel.winner) == 5
    assert machine.hardware.nvm_writes == writes + 1
    later = switched_on(nvm=machine.nvm)
    assert later.app.numbers[progress.SKILL] == 2
    assert later.app.numbers[progress.DUELS_LOST + 2] == 1
    machine.run(40)
    machine.tap("A")
    assert machine.app.screen.match.round == 1


def test_pause_stops_the_world_and_can_quit(switched_on):
    machine = switched_on("A", "A", "A")
    machine.run(150)
    world = machine.app.screen.match.world
    machine.tap("START")
    paused_at = world.tick
    machine.run(100, "UP")
    assert world.tick == paused_at
    machine.tap("START")
    assert world.tick > paused_at
    machine.tap("START", "UP", "A")
    assert screen(machine) == "DuelSetup"


def test_left_idle_it_pauses_and_dims_and_a_press_wakes_it(switched_on):
    machine = switched_on("A", "DOWN", "DOWN", "A", "A")
    bright = machine.display.brightness
    machine.run(MINUTE + 5)
    assert machine.app.screen.paused
    assert machine.display.brightness < bright / 5
    assert not machine.hardware.speaker.is_on
    machine.tap("SELECT")
    assert machine.display.brightness == bright
    assert machine.hardware.speaker.is_on


def test_the_title_gives_way_to_a_demo_and_then_rests(switched_on):
    machine = switched_on()
    run_until(machine, "Demo", "-", limit=1200)
    assert machine.app.screen.match.humans == 0
    machine.run(2 * MINUTE)
    assert screen(machine) == "Title"
    assert machine.app.dozing


def test_a_press_ends_the_demo(switched_on):
    machine = switched_on()
    run_until(machine, "Demo", "-", limit=1200)
    machine.tap("B")
    assert screen(machine) == "MainMenu"


def test_options_take_effect_and_outlast_the_battery(switched_on):
    machine = switched_on(
        "A", "UP", "UP", "A", "DOWN", "A", "DOWN", "LEFT", "DOWN", "DOWN", "A", "B"
    )
    assert not machine.hardware.speaker.is_on
    later = switched_on("A", "A", "A", nvm=machine.nvm)
    assert later.display.brightness == machine.display.brightness < switched_on().display.brightness
    assert not later.hardware.speaker.is_on
    assert type(later.app.screen.controls[0]).__name__ == "Pointing"


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_in_a_party_each_end_drives_and_fires_its_own_tank(switched_on, board):
    machine = switched_on("A", "DOWN", "DOWN", "DOWN", "A", "A", "A", board=board)
    machine.run(100)
    tanks = machine.app.screen.match.world.tanks
    for buttons, moving in (("LEFT", [True, False]), ("B", [False, True])):
        before = [(tank.x, tank.y) for tank in tanks]
        machine.run(3, buttons)
        assert [(tank.x, tank.y) != was for tank, was in zip(tanks, before, strict=True)] == moving
    machine.tap("SELECT")
    assert [tank.shots_fired for tank in tanks] == [1, 0]
    machine.tap("A")
    assert [tank.shots_fired for tank in tanks] == [1, 1]


def win_round(machine):
    match = machine.app.screen.match
    machine.run(105, "SELECT")
    for thing in match.world.tanks[1:] + match.world.targets:
        while thing.column >= 0:
            thing.blasted(match.world, 0)
    machine.run(85, "SELECT")


def test_the_campaign_continues_from_the_checkpoint_after_a_power_cut(switched_on):
    machine = switched_on("A", "DOWN", "A", "A")
    for _ in range(5):
        win_round(machine)
    machine.run(40)
    machine.tap("A")
    assert (machine.app.screen.match.number, machine.app.screen.match.lives) == (6, 4)
    later = switched_on("A", "DOWN", "A", "A", nvm=machine.nvm)
    assert later.app.screen.match.number == 6


def test_stars_are_kept_and_open_more_puzzles(switched_on):
    machine = switched_on("A", "DOWN", "DOWN", "A", "DOWN", "DOWN", "DOWN", "A")
    assert screen(machine) == "TrickMenu"
    machine.tap("UP", "A")
    win_round(machine)
    assert screen(machine) == "Result"
    later = switched_on("A", "DOWN", "DOWN", "A", "DOWN", "DOWN", "DOWN", "A", nvm=machine.nvm)
    assert later.app.numbers[progress.STARS + 2] == 3
    assert screen(later) == "Trick"


def test_the_trick_menu_names_each_puzzle_as_the_parser_does(switched_on):
    menu = switched_on().load("game.screens.menus.tricks")
    for number in range(1, TRICKS + 1):
        assert menu.name(number) == load_trick(number).keys["name"]


def test_a_screen_leaves_no_module_behind(switched_on):
    # The menus' parts stay loaded once one has been opened.
    machine = switched_on("A", "B")
    at_title = set(machine.modules)
    machine.tap("A", "DOWN", "A", "A", "START", "UP", "A", "B", "B")
    assert screen(machine) == "Title"
    assert set(machine.modules) == at_title


def test_a_fault_is_shown_keeps_the_save_and_offers_a_restart(switched_on):
    path = "game/screens/menus/campaign.py"
    broken = {path: board_files()[path].read_text() + "\nraise ValueError('on purpose')\n"}
    machine = switched_on("A", "A", "DOWN", "RIGHT", "B", "DOWN", files=broken, drawing=True)
    save = machine.nvm
    with pytest.raises(Crash, match="ValueError: on purpose"):
        machine.tap("A")
    machine.tap("A")
    machine.run(60)
    assert "ValueError: on purpose" in [label.text for label in machine.display.root_group]
    machine.tap("A")
    machine.run(3)
    assert screen(machine) == "Title"
    assert machine.nvm == save
    assert machine.app.numbers[progress.RIVALS] == 2
