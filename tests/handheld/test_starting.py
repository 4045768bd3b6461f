"""boot.py, code.py, a new edition of the game, and a fault."""

import pytest

from game.save.options import load_options
from game.save.sections import OPTIONS
from sim.frontend.save_folder import record_in
from sim.machine import Crash
from sim.packing.layout import EDITION_FILE
from sim.paths import BOARD_ROOT

UNLOADABLE = 'raise ValueError("incompatible .mpy file")'
CONSOLE_LETTERS, CONSOLE_LINES = 25, 6


def saved_volume(machine):
    return load_options(record_in(machine.nvm).sections.get(OPTIONS, b"")).volume


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"version": (8, 2, 10)}, "9.2 or 10"),
        ({"files": {"game/launch.py": UNLOADABLE, "game/power_up.py": UNLOADABLE}}, "9.2 or 10"),
        ({"files": {"game/launch.py": "raise MemoryError"}}, "too little free memory"),
        ({"without": ["_stage"]}, "lacks\n_stage"),
        ({"files": {EDITION_FILE: None}}, "Flash the game again"),
        ({"files": {EDITION_FILE: "-"}}, "being\ninstalled"),
    ],
)
def test_a_game_that_cannot_start_says_why_and_leaves_it_on_the_screen(handheld, keywords, words):
    machine = handheld(**keywords)
    machine.run(3)
    message = machine.console.rpartition("\n\n")[2]
    assert words in message and not machine.halted
    assert max(map(len, message.split("\n"))) <= CONSOLE_LETTERS
    assert message.count("\n") <= CONSOLE_LINES
    assert machine.hardware.runtime.autoreload and not machine.drive.writable


@pytest.fixture
def plugged_in(handheld):
    """With an option changed and not yet saved."""
    machine = handheld(pc_holds_drive=True)
    machine.run(2)
    machine.app.options.volume = 1
    return machine


def test_a_stray_write_of_the_pc_restarts_nothing(plugged_in):
    app = plugged_in.app
    plugged_in.pc_writes("/.fseventsd/log", "x")
    plugged_in.run(60)
    assert plugged_in.app is app


def test_a_new_edition_restarts_the_game_once_it_has_saved(plugged_in):
    app = plugged_in.app
    plugged_in.pc_writes(EDITION_FILE, "0123456789abcdef\n")
    plugged_in.run(60)
    assert plugged_in.app is not app and plugged_in.app.options.volume == 1


def test_an_edition_that_is_deleted_to_be_replaced_costs_no_work(plugged_in):
    del plugged_in.drive.files[f"/{EDITION_FILE}"]
    plugged_in.tap("A")
    plugged_in.run(60)
    assert "missing or incomplete" in plugged_in.console and saved_volume(plugged_in) == 1


@pytest.mark.parametrize("error", ["MemoryError", "KeyError('x' * 500)"])
def test_a_fault_saves_names_its_place_and_restarts_at_a_press(handheld, error):
    path = "game/screens/main_menu.py"
    source = (BOARD_ROOT / path).read_text()
    source += f"def main_menu(app):\n    app.options.volume = 1\n    raise {error}\n"
    machine = handheld(files={path: source})
    machine.run(2)
    app = machine.app
    with pytest.raises(Crash):
        machine.tap("A")
    assert machine.console.endswith(f"{path}:{len(source.splitlines())}\n")
    assert saved_volume(machine) == 1 and machine.picture().getbbox()
    machine.tap("A")
    machine.run(60)
    assert machine.app is app
    machine.tap("A")
    machine.run(2)
    assert machine.app is not app


def test_a_save_that_finds_no_room_during_a_fault_is_made_once_there_is(plugged_in):
    def no_room():
        raise MemoryError

    plugged_in.app.screen.tick = plugged_in.app.screen.keep_work = no_room
    with pytest.raises(Crash):
        plugged_in.run(1)
    assert saved_volume(plugged_in) == 1
