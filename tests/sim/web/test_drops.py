"""Files that are dropped on the page."""

import pytest

from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from tests.screens.kit import save_with
from tests.sim.web.kit import LEVEL, PUZZLE, SITE, Refused, in_base64, zipped


def test_a_level_is_played_and_kept_and_replaces_nothing(new_tab):
    tab = new_tab()
    tab.drop({"Mine.txt": LEVEL})
    assert tab.state["screen"] == "mission"
    tab.drop({"mine.TXT": PUZZLE})
    assert tab.state["screen"] == "trick"
    assert tab.drop({"again.txt": LEVEL})["news"] == "You already had that level."
    assert tab.state["screen"] == "mission"
    assert new_tab().levels() == {"mine.txt": LEVEL, "mine-2.txt": PUZZLE}


@pytest.mark.parametrize(
    "files",
    [
        {
            "Pack/1.txt": PUZZLE,
            "Pack/2.txt": LEVEL,
            "Pack/Thumbs.db": b"\0",
            "Pack/README.md": b"Hi",
        },
        {"Pack.zip": zipped({"2.txt": LEVEL, "1.txt": PUZZLE, "__MACOSX/._1.txt": b"\0"})},
        {"a.zip": zipped({"code.py": b"", "levels/Pack/1.txt": PUZZLE, "levels/Pack/2": LEVEL})},
    ],
)
def test_a_pack_comes_as_a_folder_a_zip_or_a_zip_for_a_handheld(new_tab, files):
    tab = new_tab()
    for _ in range(2):
        assert tab.drop(files)["problems"] == [] and tab.state["screen"] == "trick"
        assert tab.levels() == {"Pack/1.txt": PUZZLE, "Pack/2.txt": LEVEL}


def test_a_pack_never_mixes_with_another_of_its_name_and_can_be_removed(new_tab):
    tab = new_tab()
    tab.drop({"house/01.txt": LEVEL})
    tab.drop({"house/01.txt": PUZZLE})
    assert tab.levels() == {"house-2/01.txt": LEVEL, "house-3/01.txt": PUZZLE}
    assert tab.machine.drive.read("/levels/House/01.txt") == PUZZLE
    tab.ask("remove", "house-2")
    assert new_tab().ask("listing", SITE)[0]["name"] == "house-3"


def test_no_name_leads_out_of_the_levels(new_tab, shelf):
    names = ["../nvm.bin", "/code.py", "..\\..\\saves\\ricochet.sav", "a/../../b:\x1b?.txt"]
    tab = new_tab()
    assert tab.drop({"x.zip": zipped(dict.fromkeys(names, LEVEL))})["news"].startswith(
        "Added 4 levels"
    )
    stored = [name.split("/") for name in shelf if shelf[name] == in_base64(LEVEL)]
    assert len(stored) == 4
    assert all(parts[0] == "levels" and ".." not in parts for parts in stored)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (LEVEL[:-30], "line 14: row is 11 wide"),
        (b"\x89PNG\0\0", "not plain text"),
        (LEVEL * 50, "too big"),
        (zipped({"1.txt": LEVEL})[:-30], "cut short"),
        (zipped({"1.txt": b"." * 50_000_000}), "too big"),
        (zipped({f"{number}": b"" for number in range(2001)}), "over 2,000 files"),
        (zipped({}), "no level"),
        (save_with({1: b"\1"}), "is a save"),
        (b"# ricochet recording 7\n1 A", "update it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_says_why_and_changes_nothing(new_tab, shelf, data, cause):
    answer = new_tab().drop({"thing": data})
    assert cause in answer["problems"][0] and answer["mode"] is None and shelf == {}


def test_the_good_levels_of_a_drop_are_added_beside_a_bad_one(new_tab):
    answer = new_tab().drop({"good.txt": LEVEL, "bad.txt": b"?"})
    assert "Added 1 level " in answer["news"] and answer["problems"][0].startswith(
        "bad.txt, line 1"
    )


def test_more_levels_than_a_recording_can_hold_are_refused(new_tab, monkeypatch):
    monkeypatch.setattr("sim.web.runtime.keeping.MAX_FILES", 3)
    with pytest.raises(Refused, match="room for 2 levels"):
        new_tab().drop({"a": LEVEL, "b": LEVEL})


def test_a_level_may_start_as_a_zip_does(new_tab):
    tab = new_tab()
    assert tab.drop({"a.txt": b"PK: my initials\n" + LEVEL})["problems"] == []


def test_levels_that_do_not_fit_in_storage_are_counted(new_tab, shelf):
    tab = new_tab()
    tab.drop({"a.txt": LEVEL})
    shelf.room = shelf.used
    news = tab.drop({"a.txt": LEVEL, "b.txt": PUZZLE})["news"]
    assert "Added 1 level" in news and "had the other one" in news and "full, so 1 level" in news


def test_a_recording_is_replayed(new_tab):
    recording = Recording(Scenario(start="maze"), parse_script("9 UP"))
    tab = new_tab()
    assert tab.drop({"run.txt": str(recording).encode()})["mode"]["text"] == "Replay"
    assert tab.state["screen"] == "duel"
