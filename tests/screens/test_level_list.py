import random

import pytest

from sim.machine.drive import Drive
from sim.machine.trace import screen_name

GOOD = "name: Crossfire\n" + "." * 20 + "\n.P......x...........\n" + ("." * 20 + "\n") * 12


@pytest.fixture
def listing(handheld):
    def open_list(files):
        machine = handheld(files=files, drawing=False)
        machine.run(2)
        machine.tap("A", "UP", "UP", "UP", "A")
        assert screen(machine) == "LevelList"
        return machine

    return open_list


@pytest.fixture(params=["listdir", "ilistdir"])
def either_listing(request, monkeypatch):
    """The firmware's drive can list a folder a name at a time."""
    if request.param == "listdir":
        return
    getmount = Drive.getmount

    def with_ilistdir(drive, path):
        mount = getmount(drive, path)
        mount.ilistdir = lambda folder: (
            (name, drive.stat(f"{folder}/{name}")[0], 0, 0) for name in drive.listdir(folder)
        )
        return mount

    monkeypatch.setattr(Drive, "getmount", with_ilistdir)


def screen(machine):
    return screen_name(machine.app)


def text_of(strip):
    return "".join(chr(32 + cell) for cell in strip.wanted).strip()


def at_cursor(machine):
    menu = machine.app.screen
    return text_of(menu.rows[menu.index - menu.first])


def hint(machine):
    machine.run(30)
    return " ".join(map(text_of, machine.app.screen.lines)).strip()


@pytest.mark.parametrize("files", [{}, {"levels/": ""}, {"levels": "a file"}])
def test_with_no_files_it_tells_how_to_add_some(listing, either_listing, files):
    machine = listing(files)
    machine.tap("UP", "A")
    assert "folder named levels on CIRCUITPY" in hint(machine)
    assert machine.app.screen.count == 5


def test_hidden_files_and_folders_are_left_out(listing, either_listing):
    hidden = {"levels/._a.txt": b"\0\5", "levels/.DS_Store": b"\0", "levels/old/b.txt": GOOD}
    machine = listing({"levels/a.TXT": GOOD, **hidden})
    machine.tap("UP")
    assert (machine.app.screen.count, at_cursor(machine)) == (5, "a")
    assert hint(machine) == "Play Crossfire"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD.replace("x.", "x"), "Line 3: row is 19 wide, not 20"),
        (GOOD.replace("x", "?"), "Line 3: stray character '?' in column 9"),
        ("theme: moon\n" + GOOD, "Line 1: theme must be yard, dunes, frost, foundry, neon"),
        (b"\x89PNG\0" * 100, "Line 1: not plain text; save it as UTF-8"),
        ("." * 1_000_000, "Line 1: too big"),
        ("", "Line 1: 0 rows"),
    ],
    ids=["narrow", "stray", "theme", "binary", "huge", "empty"],
)
def test_a_bad_file_says_why_and_stops_nothing_else(listing, content, cause):
    machine = listing({"levels/good.txt": GOOD, "levels/bad.txt": content})
    machine.tap("UP", "UP")
    assert at_cursor(machine) == "bad"
    assert hint(machine).startswith(cause)
    machine.tap("A")
    assert screen(machine) == "Notice"
    machine.tap("A", "DOWN", "A")
    assert screen(machine) == "Mission"


def test_two_hundred_files_come_in_order_both_ways_with_few_held(listing, either_listing):
    names = [f"{'lL'[number % 2]}evel {'long ' * 40}{number:03}.txt" for number in range(200)]
    machine = listing({f"levels/{name}": GOOD for name in random.Random(1).sample(names, 200)})
    machine.tap(*["DOWN"] * 3)
    for button, numbers in (("DOWN", range(200)), ("UP", range(198, -1, -1))):
        for number in numbers:
            machine.tap(button)
            assert at_cursor(machine).endswith(f"..ong {number:03}")
            assert len(machine.app.screen.folder.names) <= 16
    machine.tap(*["UP"] * 5)
    assert at_cursor(machine).endswith("199")


def test_after_play_the_cursor_is_back_on_the_file(listing):
    machine = listing({f"levels/Été {number:02}.txt": GOOD for number in range(60)})
    machine.tap(*["UP"] * 25, "A")
    assert screen(machine) == "Mission"
    machine.tap("START", "UP", "A")
    assert at_cursor(machine) == "Ete 35"


def test_files_that_vanish_break_nothing(listing):
    machine = listing({f"levels/{number:02}.txt": GOOD for number in range(40)})
    machine.tap(*["DOWN"] * 4)
    for number in range(40):
        del machine.drive.files[f"/levels/{number:02}.txt"]
    assert hint(machine) == "The file cannot be read."
    machine.tap(*["DOWN"] * 30, "A", "B")
    assert screen(machine) == "MainMenu"
