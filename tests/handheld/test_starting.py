"""boot.py, code.py, a new edition of the game, and a fault."""

import pytest

from game.save.options import load_options
from game.save.sections import OPTIONS
from sim.machine import Crash
from sim.machine.console import TRACEBACK_LINE
from sim.machine.saves import record_in
from sim.packing.layout import CHECKSUMS_FILE, EDITION_FILE, PACK_FILE, checksums_of
from sim.paths import BOARD_ROOT

UNLOADABLE = 'raise ValueError("incompatible .mpy file")'
INSTALL_AGAIN = "Install the\ngame again"
LETTERS, LINES = 19, 6


def saved_volume(machine):
    return load_options(record_in(machine.save).sections.get(OPTIONS, b"")).volume


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"version": (8, 2, 10)}, "9.2 or 10"),
        ({"files": {"game/launch.py": UNLOADABLE, "game/power_up.py": UNLOADABLE}}, "9.2 or 10"),
        ({"files": {"game/launch.py": "raise MemoryError"}}, "too little free"),
        ({"without": ["_stage"]}, "lacks\n_stage"),
        ({"files": {EDITION_FILE: None}}, INSTALL_AGAIN),
        ({"files": {EDITION_FILE: "-"}}, "being\ninstalled"),
    ],
)
@pytest.mark.parametrize("has_console", [True, False])
def test_a_game_that_cannot_start_says_why_and_leaves_it_on_the_screen(
    handheld, keywords, words, has_console
):
    machine = handheld(terminalio=has_console, **keywords)
    machine.run(3)
    message = machine.console.rpartition("\n\n")[2].lstrip()
    assert words in message and not machine.halted
    assert max(map(len, message.split("\n"))) <= LETTERS
    assert message.count("\n") <= LINES
    assert machine.hardware.runtime.autoreload and not machine.drive.writable
    if not has_console:
        picture = machine.picture()
        for row, line in enumerate(message.split("\n")):
            for column, letter in enumerate(line):
                left, top = 4 + 8 * column, 8 + 16 * row
                assert bool(picture.crop((left, top, left + 6, top + 10)).getbbox()) == (
                    letter != " "
                )


MODULE = "ricochet/Module.mpy"
WHOLE = {MODULE: bytes(range(256)) * 40, "ricochet/data.bin": bytes(range(256)) * 40}
CUTS = {
    "missing": lambda data: None,
    "empty": lambda data: b"",
    "half": lambda data: data[: len(data) // 2],
    "at a line's end": lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
    "of the right length": lambda data: data[: len(data) // 2].ljust(len(data), b"\0"),
}


@pytest.mark.parametrize("cut", CUTS.values(), ids=CUTS)
@pytest.mark.parametrize("path", [*WHOLE, CHECKSUMS_FILE, "game/preflight.py"])
def test_nothing_is_imported_from_a_copy_that_was_cut_short(handheld, path, cut):
    files = WHOLE | {CHECKSUMS_FILE: checksums_of(WHOLE)}
    files |= dict.fromkeys(("game/launch.py", "game/power_up.py"), "print('imported')")
    files["game/preflight.py"] = (BOARD_ROOT / "game/preflight.py").read_bytes()
    machine = handheld(files=files | {path: cut(files[path])})
    machine.run(2)
    assert INSTALL_AGAIN in machine.console and "imported" not in machine.console


def test_a_restart_checks_the_files_again(handheld):
    machine = handheld(pc_holds_drive=True)
    machine.run(2)
    machine.pc_writes(PACK_FILE, machine.drive.read(PACK_FILE)[:-1])
    machine.pc_writes(EDITION_FILE, "0123456789abcdef\n")
    machine.run(60)
    assert INSTALL_AGAIN in machine.console


def test_a_running_game_loads_no_screen_while_a_copy_is_dragged_over_it(handheld):
    machine = handheld(pc_holds_drive=True, files=WHOLE | {CHECKSUMS_FILE: checksums_of(WHOLE)})
    machine.run(2)
    machine.pc_writes("ricochet/._Module.mpy", "from macOS")
    machine.tap("A")
    assert machine.app.screen.name == "mainmenu"
    machine.pc_writes(MODULE, WHOLE[MODULE][:100])
    machine.tap("A")
    assert INSTALL_AGAIN in machine.console


MADE_ANEW = """
import busdisplay, busio, fourwire
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST)
busdisplay.BusDisplay(bus, b"", width=160, height=128, {})
"""
PROGRAMS_BEFORE = {
    "upside down": "board.DISPLAY.rotation = 180",
    "sideways": "board.DISPLAY.rotation = 90",
    "released": "displayio.release_displays()",
    "ugame": MADE_ANEW.format(""),
    "another driver": MADE_ANEW.format("rotation=90, backlight_pin=board.TFT_LITE"),
}


@pytest.mark.parametrize("program", PROGRAMS_BEFORE.values(), ids=PROGRAMS_BEFORE)
def test_the_display_is_put_right_whatever_ran_before(handheld, program):
    machine = handheld(files={"boot.py": f"import board, displayio\n{program}"})
    machine.run(2)
    display = machine.display
    assert machine.app.screen.name == "title"
    assert (display.rotation, display.width, display.height, display.brightness) == (
        0,
        160,
        128,
        0.7,
    )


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
    assert INSTALL_AGAIN in plugged_in.console and saved_volume(plugged_in) == 1


def test_ctrl_c_saves_and_lets_a_new_copy_start_the_game(plugged_in):
    app = plugged_in.app
    plugged_in.clock.interrupt()
    plugged_in.run(2)
    assert plugged_in.halted and b"RICO" in plugged_in.nvm
    assert load_options(record_in(plugged_in.nvm).sections[OPTIONS]).volume == 1
    plugged_in.pc_writes(EDITION_FILE, "0123456789abcdef\n")
    plugged_in.run(3)
    assert plugged_in.app is not app


@pytest.mark.parametrize(
    ("error", "traceback_line"),
    [
        ("MemoryError", TRACEBACK_LINE),
        ("KeyError('x' * 500)", TRACEBACK_LINE),
        ("""KeyError('  "quoted" text')""", '  Datei "{}", Zeile {}, in {}'),
        ("KeyError", '  "{}" dosyas\u0131, {} numaral\u0131 sat\u0131r, içinde {}'),
        ("KeyError", '  ファイル "{}", 行 {}{} 内の'),
    ],
    ids=["heap", "long", "German", "Turkish", "Japanese"],
)
def test_a_fault_saves_names_its_place_and_restarts_at_a_press(handheld, error, traceback_line):
    path = "game/screens/main_menu.py"
    source = (BOARD_ROOT / path).read_text()
    # It fails only once, as the press that restarts the game may also pass the title.
    source += "usual = main_menu\ndef main_menu(app):\n"
    source += "    if app.options.volume == 1:\n        return usual(app)\n"
    source += f"    app.options.volume = 1\n    raise {error}\n"
    machine = handheld(files={path: source})
    machine.hardware.traceback_line = traceback_line
    machine.run(2)
    app = machine.app
    with pytest.raises(Crash):
        machine.tap("A")
    assert f"\n  {path}:{len(source.splitlines())}\n" in machine.console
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

    plugged_in.app.screen.tick = plugged_in.app.screen.save_before_stopping = no_room
    with pytest.raises(Crash):
        plugged_in.run(1)
    assert saved_volume(plugged_in) == 1
