"""The list of levels, and packs."""

import random

import pytest

from game.modes.catalogue import HALL_MISSIONS
from game.save.level_results import MAX_RESULTS_BYTES, stars_in, with_result
from game.view.font import NO_STAR, STAR
from tests.screens.kit import lose, wait_for, wait_until, win
from tests.screens.level_kit import choose, current, go_to, open_list, says, text_with


def level(name, column=10):
    return text_with(("P", 2, 2), ("x", column, 6), ("1", 17, 11), head=f"name: {name}")


PACK = {"b.txt": level("Second", 11), "a.txt": level("First"), "c.txt": level("Third", 12)}


@pytest.fixture
def listing(handheld):
    def open_(files, folder="", **keywords):
        files = {f"levels/{folder}{name}": data for name, data in files.items()}
        return open_list(handheld(files=files, **keywords))

    return open_


def labels(machine, button="DOWN"):
    found = []
    for _ in range(len(machine.app.screen)):
        found.append(current(machine).label)
        machine.tap(button)
    return found


def playing(machine):
    return machine.app.screen.match.level.name


def finish(machine):
    win(machine)
    wait_for(machine, "result")


def test_with_no_files_it_tells_how_to_add_some(listing):
    machine = listing({})
    choose(machine, "(no level files)")
    machine.tap("DOWN", "UP")
    assert says(machine, "a folder named levels")


def test_packs_come_first_and_levels_go_by_their_names_with_pictures(listing):
    nameless = text_with(("P", 1, 1))
    files = {"B.txt": nameless, "a.txt": level("Zed"), ".hidden": b"", "z/1.txt": nameless}
    machine = listing(files)
    assert labels(machine) == ["New level", "Built-in levels", "z", "Zed", "B", "Hall of Mirrors"]
    machine.run(8)
    picture = machine.picture()
    # The player's place, in the pictures of the last three rows.
    assert len({picture.getpixel(at) for at in ((131, 50), (132, 66), (131, 80))}) == 1
    assert picture.getpixel((131, 50)) != picture.getpixel((131, 65))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n..q", "Line 2: stray character 'q' in column 3"),
        (b"\xff\xfe", "Line 1: not UTF-8"),
        (b"." * 5000, "Line 1: too big"),
        (text_with(("x", 1, 1)), "Line 2: no player"),
    ],
    ids=["stray", "encoding", "big", "player"],
)
def test_a_bad_file_says_why_and_stops_nothing_else(listing, content, cause):
    machine = listing({"bad.txt": content, "good.txt": level("Good")})
    go_to(machine, "bad")
    machine.run(20)
    assert says(machine, cause)
    machine.tap("A")
    assert machine.app.screen.name == "notice" and says(machine, cause)
    machine.tap("A", "DOWN", "A")
    assert playing(machine) == "Good"


def test_two_hundred_files_come_in_order_both_ways(listing):
    names = [f"{number:03}" for number in range(200)]
    shuffled = random.Random(1).sample(names, len(names))
    machine = listing({f"{name}.txt": level(name) for name in shuffled}, drawing=False)
    assert labels(machine)[2:-1] == names
    assert labels(machine, "UP")[2:202] == names[::-1]
    machine.tap("RIGHT", "RIGHT", "RIGHT", "LEFT")
    assert current(machine).label == "008" and len(machine.app.screen.entries) <= 5


def test_after_play_the_cursor_is_back_on_the_file_and_play_held_no_list(listing):
    machine = listing(PACK)
    choose(machine, "Second")
    assert machine.app.screen.name == "mission"
    loaded = {name for name in machine.modules if "levels." in name or "level_file" in name}
    assert loaded == {"game.screens.levels.routes"}
    machine.tap("START", "UP", "A")
    assert current(machine).label == "Second"


def test_a_file_that_vanishes_gets_a_notice(listing):
    machine = listing(PACK)
    go_to(machine, "Third")
    del machine.drive.files["/levels/c.txt"]
    machine.tap("A")
    assert says(machine, "the file is gone")
    machine.tap("A")
    assert current(machine).label == "Second"


def test_a_pack_is_played_in_order_with_next_and_past_a_bad_file(listing):
    machine = listing(PACK | {"bb.txt": b"?"}, "Trio/")
    choose(machine, "Trio")
    choose(machine, "Continue")
    for name in ("First", "Second"):
        assert playing(machine) == name
        finish(machine)
        machine.tap("A")
    assert says(machine, "bb.txt")
    machine.tap("A")
    assert playing(machine) == "Third"
    finish(machine)
    assert not says(machine, "Next")
    machine.tap("B", "B")
    machine.run(30)
    assert current(machine).label == "Trio" and says(machine, "3 of 3 levels won 9 of 9 stars")


def test_stars_outlast_power_and_the_renaming_and_adding_of_files(listing):
    machine = listing(PACK, "Trio/")
    choose(machine, "Trio")
    choose(machine, "First")
    match = lose(machine)
    wait_until(machine, lambda: not match.verdict)
    finish(machine)
    files = {"0.txt": level("Renamed"), "1.txt": level("Added", 5)}
    later = listing(files, "Other/", nvm=machine.save)
    choose(later, "Other")
    assert go_to(later, "Renamed").value == STAR * 2 + NO_STAR
    choose(later, "Continue")
    assert playing(later) == "Added"


def test_a_win_is_kept_if_the_game_stops_before_its_result(listing):
    machine = listing(PACK)
    choose(machine, "First")
    win(machine)
    machine.save_before_stopping()
    assert go_to(listing(PACK, nvm=machine.save), "First").value == STAR * 3


def test_results_keep_the_best_and_drop_the_oldest_when_full():
    keys = [number.to_bytes(4, "little") for number in range(441)]
    results = b""
    for key in keys:
        results = with_result(with_result(with_result(results, key, 1), key, 2), key, 1)
    assert len(results) == MAX_RESULTS_BYTES
    assert [stars_in(results, key) for key in keys] == [0] + [2] * 440


def test_the_built_in_pack_plays_in_order_and_keeps_its_stars(listing):
    machine = listing({})
    choose(machine, "Hall of Mirrors")
    choose(machine, "Continue")
    names = []
    for _ in range(HALL_MISSIONS):
        wait_for(machine, "mission")
        names.append(playing(machine))
        finish(machine)
        machine.run(60)
        machine.tap("A" if len(names) < HALL_MISSIONS else "B")
    wait_for(machine, "levellist")
    assert len(set(names)) == HALL_MISSIONS
    assert (current(machine).label, current(machine).value) == (names[-1], STAR * 3)
    machine.tap("B")
    assert current(machine).label == "Hall of Mirrors"
    wait_until(machine, lambda: says(machine, "18 of 18 stars"))
