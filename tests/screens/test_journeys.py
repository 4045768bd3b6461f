"""The title, the options, the party and the trick shots, from power-on."""

import pytest

from game.modes.catalogue import TRICKS
from game.save import sections
from sim.machine import Crash
from sim.packing.levels import load_trick
from sim.paths import source_files
from tests.screens.kit import (
    MINUTE,
    fight,
    into,
    save_with,
    shoot,
    state_of,
    wait_for,
    wait_until,
    win,
)
from tests.screens.level_kit import saved
from tests.view.pixels import shows

STAR = "\x7f"


def test_left_idle_it_pauses_and_dims_and_a_press_wakes_it(switched_on):
    machine = switched_on(*into("Trick shot"), "A", drawing=False)
    bright = machine.display.brightness
    machine.run(MINUTE + 5)
    assert state_of(machine) == "PAUSED"
    assert machine.display.brightness < bright / 5
    assert not machine.hardware.speaker.is_on
    machine.tap("SELECT")
    assert machine.display.brightness == bright
    assert machine.hardware.speaker.is_on


@pytest.mark.parametrize("has_killed", [False, True], ids=["fight", "freeze"])
def test_play_resumes_after_a_clear_view_of_the_arena(switched_on, has_killed):
    machine = switched_on(start="maze", tanks="human,easy,easy", drawing=False)
    world = fight(machine).world
    shoot(machine, *world.tanks[1 : 1 + has_killed])
    machine.run(8)
    machine.tap("START", "A")
    tick = world.tick
    assert machine.app.screen.scene.box is None
    assert 45 <= wait_until(machine, lambda: world.tick > tick) <= 60


def test_the_title_gives_way_to_a_demo_and_then_rests(switched_on):
    machine = switched_on(drawing=False)
    wait_for(machine, "demo")
    assert not machine.app.screen.match.humans
    machine.run(2 * MINUTE)
    assert machine.app.screen.name == "title" and machine.app.is_asleep


def test_a_press_ends_the_demo(switched_on):
    machine = switched_on(drawing=False)
    wait_for(machine, "demo")
    machine.tap("B")
    assert machine.app.screen.name == "mainmenu"


def test_options_take_effect_and_outlast_the_battery(switched_on):
    mute, dim, point = ["DOWN", "A"], ["DOWN", "DOWN", "LEFT"], ["DOWN", "DOWN", "A"]
    machine = switched_on(*into("Options"), *mute, *dim, *point)
    assert not machine.hardware.speaker.is_on
    machine.run(125)
    later = switched_on(*into("Duel"), "A", nvm=machine.save)
    assert later.display.brightness == machine.display.brightness < switched_on().display.brightness
    assert not later.hardware.speaker.is_on and shows(later, "The pad points the way")
    tank = fight(later).world.tanks[0]
    later.run(45, "UP")
    assert tank.heading == 0


@pytest.mark.parametrize("mode", ["Arcade", "Duel", "Party", "Options", None])
def test_every_row_of_a_menu_can_be_read_with_its_hint(switched_on, mode):
    machine = switched_on(*into(mode) if mode else "A")
    menu = machine.app.screen.menu
    for row in list(menu.rows):
        assert shows(machine, row.label) and shows(machine, row.hint), row.label
        machine.tap("DOWN")


def test_the_help_turns_its_pages_both_ways_and_comes_round(switched_on):
    machine = switched_on(*into("Help"))
    pages = []
    for number in range(1, 10):
        assert shows(machine, f"{number}/9")
        pages.append(machine.picture().tobytes())
        machine.tap("A")
    for page in reversed(pages):
        machine.tap("LEFT")
        assert machine.picture().tobytes() == page
    machine.tap("B")
    assert machine.app.screen.name == "mainmenu"


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_in_a_party_each_end_drives_and_fires_its_own_tank(switched_on, board):
    machine = switched_on(*into("Party"), "A", "A", board=board, drawing=False)
    tanks = fight(machine).world.tanks
    for buttons, moving in (("LEFT", [True, False]), ("B", [False, True])):
        before = [(tank.x, tank.y) for tank in tanks]
        machine.run(3, buttons)
        assert [(tank.x, tank.y) != was for tank, was in zip(tanks, before, strict=True)] == moving
    machine.tap("SELECT")
    assert [tank.shots_fired for tank in tanks] == [1, 0]
    machine.tap("A")
    assert [tank.shots_fired for tank in tanks] == [1, 1]


def test_a_party_counts_for_no_record(switched_on):
    to_one = ["DOWN"] * 6 + ["LEFT"] * 4 + ["UP"] * 6
    machine = switched_on(*into("Party"), *to_one, "A", "A")
    win(machine)
    wait_for(machine, "result")
    assert shows(machine, "Own goals") and not any(machine.app.progress.duels_won)


def test_stars_are_kept_and_open_more_puzzles(switched_on):
    machine = switched_on(*into("Trick shot"), "DOWN", "DOWN", "DOWN", "A")
    assert shows(machine, "Solve more to open it")
    machine.tap("UP", "A")
    win(machine)
    wait_for(machine, "result")
    assert shows(machine, " ".join(STAR * 3))
    later = switched_on(*into("Trick shot"), nvm=machine.save)
    assert shows(later, STAR * 3) and shows(later, "3 of 108 stars")
    later.tap("DOWN", "DOWN", "DOWN", "A")
    assert shows(later, load_trick(4).name) and later.app.screen.name == "trick"


def test_a_worse_attempt_takes_no_star_away(switched_on):
    machine = switched_on(*into("Trick shot"), "UP", "A", nvm=save_with({sections.STARS: b"\3"}))
    trick = fight(machine)
    trick.world.tanks[0].shots_fired = trick.par + 1
    win(machine)
    wait_for(machine, "result")
    assert (trick.stars, machine.app.progress.stars[0]) == (2, 3)


def test_the_trick_menu_has_room_for_each_puzzles_name(switched_on):
    machine = switched_on(*into("Trick shot"))
    for number in range(1, TRICKS + 1):
        assert shows(machine, f"{number} {load_trick(number).name}"), number
        machine.tap("DOWN")


@pytest.mark.parametrize("mode", ["Arcade", "Duel", "Campaign", "Trick shot"])
def test_a_mode_leaves_no_module_behind(switched_on, mode):
    machine = switched_on("A", drawing=False)
    at_menu = set(machine.modules)
    machine.tap(*into(mode)[1:], "A", "START", "UP", "A", "B")
    assert machine.app.screen.name == "mainmenu"
    assert set(machine.modules) <= at_menu


def test_a_fault_is_shown_keeps_the_save_and_offers_a_restart(switched_on):
    path = "game/screens/tricks/flow.py"
    broken = {path: source_files()[path].read_text() + "\nraise ValueError('on purpose')\n"}
    machine = switched_on(*into("Duel"), "DOWN", "RIGHT", "B", "DOWN", "DOWN", files=broken)
    options = saved(machine, sections.OPTIONS)
    with pytest.raises(Crash, match="ValueError: on purpose"):
        machine.tap("A")
    machine.tap("A")
    machine.run(60)
    assert shows(machine, "ValueError: on purpose")
    machine.tap("A")
    machine.run(3)
    assert machine.app.screen.name == "title"
    assert saved(machine, sections.OPTIONS) == options and machine.app.options.rivals == 2
