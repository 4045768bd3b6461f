"""What the page keeps in the browser's storage."""

import json
import math
from base64 import b64encode

import pytest

from game.save import sections
from sim.machine import Machine
from sim.machine.saves import newest_in_file, record_in, unpack_slot
from sim.paths import BOARD_ROOT
from sim.web.runtime.links import level_link
from tests.save.kit import FORMAT_1, flipped
from tests.screens.kit import into, run_at, save_with, win
from tests.sim.web.kit import INTO_EDITOR, LEVEL, Refused, content


def saved(tab):
    return record_in(content(tab.ask("list_saves")["current"]["file"])).sections


def slot_of(tab):
    return bytes(unpack_slot(saved(tab)[sections.SLOT]).marks)


def load(tab, data):
    answer = tab.ask("load_save", "a.sav", b64encode(data).decode())
    tab.run(2)
    return answer


def draw(tab, x):
    tab.tap(*INTO_EDITOR)
    tab.click(x, 20)


def first_rows(tab):
    return sorted(text.split()[-14] for text in tab.levels().values())


@pytest.mark.parametrize("leave", ["save_now", "stop"])
def test_a_drawing_outlasts_a_tab_that_is_hidden_or_closed(new_tab, leave):
    tab = new_tab()
    draw(tab, 4)
    getattr(tab.game, leave)()
    assert first_rows(new_tab()) == [b"#" + b"." * 19]


def test_a_browser_that_is_killed_loses_at_most_a_second_of_drawing(new_tab):
    tab = new_tab()
    draw(tab, 4)
    tab.run(60)
    tab.click(12, 20)
    tab.run(60)
    assert first_rows(tab) == [b"##" + b"." * 18]


def test_quit_unsaved_takes_those_saves_back(new_tab):
    tab = new_tab()
    draw(tab, 4)
    tab.run(60)
    tab.tap("START", "UP", "A", "DOWN", "A")
    assert tab.state["screen"] == "levellist" and new_tab().levels() == {}


def test_a_fault_is_told_once_and_a_restarts_the_game(new_tab):
    tab = new_tab()
    tab.tap("A")
    tab.machine.app.screen.tick = None
    tab.run(90)
    assert len(tab.state["notes"]) == 1
    tab.tap("A")
    assert tab.state["screen"] == "title"


def test_a_tab_that_slept_through_a_takeover_writes_nothing_over_the_new_one(new_tab):
    asleep = new_tab()
    draw(asleep, 4)
    asleep.game.save_now()
    later = new_tab()
    load(later, save_with({sections.STARS: b"\3"}))
    asleep.click(12, 20)
    asleep.game.stop()
    assert asleep.state["superseded"] and saved(new_tab()) == saved(later)
    assert sections.SLOT in record_in(content(json.loads(asleep.give_up_save()))).sections
    with pytest.raises(Refused, match="Another tab"):
        asleep.drop({"a.txt": LEVEL})
    assert later.give_up_save() == "null"


@pytest.mark.parametrize("presses", [(), ("START",)], ids=["shown", "paused"])
def test_a_star_is_stored_when_the_tab_is_hidden_at_its_verdict(new_tab, presses):
    tab = new_tab()
    tab.tap(*into("Trick shot"), "A")
    win(tab.machine)
    tab.tap(*presses)
    assert tab.state["screen"] == "trick"
    tab.game.controls.step_away()
    tab.game.save_now()
    assert saved(new_tab())[sections.STARS][0]


def test_the_page_asks_only_when_something_would_end(new_tab):
    tab = new_tab("arcade=3")
    assert tab.ask("at_stake") is None
    tab.tap("LEFT")
    assert "run" in tab.ask("at_stake")["title"]
    tab.ask("open", "")
    tab.run(2)
    tab.tap(*into("Campaign"))
    assert tab.ask("at_stake") is None
    tab.tap("A")
    assert tab.ask("at_stake")


def test_no_link_replaces_a_run_or_a_drawing(new_tab):
    tab = new_tab()
    run = run_at(9, 5000)
    load(tab, save_with({sections.ARCADE_RUN: run}))
    draw(tab, 4)
    for link in ("arcade=3", level_link(LEVEL), ""):
        tab.ask("open", link)
        tab.run(200)
    assert saved(tab)[sections.ARCADE_RUN] == run and first_rows(tab) == [b"#" + b"." * 19]


def test_storage_that_is_full_is_told_and_made_up_for_later(new_tab, shelf):
    shelf.room = 0
    tab = new_tab()
    draw(tab, 4)
    tab.game.save_now()
    assert "no room for your save" in tab.state["unstored"] and saved(tab)
    shelf.room = math.inf
    tab.game.stop()
    assert not tab.state["unstored"] and first_rows(new_tab()) == [b"#" + b"." * 19]


def test_levels_never_take_the_room_of_a_save_that_comes_after_them(new_tab, shelf):
    shelf.room = 16_000
    tab = new_tab()
    tab.drop({f"{number}.txt": LEVEL + b"\n" * number for number in range(30)})
    missing = 30 - len(new_tab().levels())
    assert 0 < missing < 30 and f"no room for {missing} of your levels" in tab.state["unstored"]
    load(tab, save_with({sections.STARS: b"\3"}))
    assert saved(new_tab())[sections.STARS] == b"\3"


def test_with_storage_full_a_loaded_save_still_keeps_the_one_from_before(new_tab, shelf):
    tab = new_tab()
    load(tab, save_with({sections.STARS: b"\1"}))
    shelf.room = shelf.used
    load(tab, save_with({sections.STARS: b"\3"}))
    saves = new_tab().ask("list_saves")
    assert [saves["current"]["summary"], saves["earlier"][0]["summary"]] == ["3 stars", "1 star"]


def test_earlier_saves_are_dated_in_order_and_can_be_removed(new_tab, shelf):
    # 2.2.0 gave every one the same checksum.
    names = ["other-2144df1c", "other-20310704-090000", "other-2144df1c-2", "other-20310705-080000"]
    for stars, name in enumerate(names):
        data = save_with({sections.STARS: b"\1" * (stars + 2)})
        shelf[f"saves/{name}.sav"] = b64encode(data).decode()
    tab = new_tab()
    earlier = tab.ask("list_saves")["earlier"]
    assert [(one["date"], one["summary"]) for one in earlier] == [
        ("2031-07-05T08:00:00", "5 stars"),
        ("2031-07-04T09:00:00", "3 stars"),
        (None, "4 stars"),
        (None, "2 stars"),
    ]
    tab.ask("remove_save", earlier[0]["name"])
    assert new_tab().ask("list_saves")["earlier"] == earlier[1:]


def test_what_is_said_of_a_save_is_true(new_tab, shelf):
    tab = new_tab()
    assert not load(tab, save_with({sections.LEVEL_RESULTS: b"abcd\3"}))["hadOther"]
    assert tab.ask("list_saves")["current"]["summary"] == "Stars on level files"
    shelf["nvm.bin"] = b64encode(flipped(FORMAT_1)).decode()
    (damaged,) = new_tab().ask("list_saves")["earlier"]
    assert damaged["summary"] == "Damaged" and content(damaged["file"]) == flipped(FORMAT_1)


def test_entries_that_are_not_the_games_do_no_harm(new_tab, shelf, tmp_path):
    shelf |= {"nvm.bin": "not base64!", "": "", str(tmp_path / "out"): "AAAA", "levels": "AAAA"}
    assert new_tab().state["screen"] == "title" and not (tmp_path / "out").exists()


@pytest.mark.parametrize("fixture", sorted((BOARD_ROOT / "tests/save").glob("*.sav")), ids=str)
def test_a_save_of_any_release_loads_and_the_one_before_can_come_back(new_tab, fixture):
    tab = new_tab()
    draw(tab, 4)
    before = slot_of(tab)
    load(tab, fixture.read_bytes())
    assert saved(tab) == record_in(newest_in_file(fixture.read_bytes())).sections
    (earlier,) = new_tab().ask("list_saves")["earlier"]
    assert earlier["summary"] == "1 drawing"
    load(tab, content(earlier["file"]))
    assert slot_of(tab) == before


def test_a_save_goes_to_a_handheld_and_comes_back(new_tab):
    tab = new_tab()
    draw(tab, 4)
    file = content(tab.ask("list_saves")["current"]["file"])
    with Machine(files={"saves/ricochet.sav": file}, powered_by_pc=True) as handheld:
        handheld.run(2)
        handheld.tap(*into("Options"), "LEFT")
        handheld.save_before_stopping()
        handheld.press_reset()
        handheld.run(2)
        load(tab, handheld.drive.read("/saves/ricochet.sav"))
    assert {sections.SLOT, sections.OPTIONS} <= saved(tab).keys()


@pytest.mark.parametrize("data", [b"", LEVEL, save_with({1: b"\1" * 9})[:-3]])
def test_what_is_no_whole_save_is_refused(new_tab, shelf, data):
    with pytest.raises(Refused, match="cut short, damaged, or not a save"):
        load(new_tab(), data)
    assert shelf == {}
