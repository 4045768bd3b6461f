"""What the page keeps in the browser's storage."""

from base64 import b64encode

import pytest

from game.save import sections
from sim.machine import Machine
from sim.machine.saves import record_in
from sim.paths import BOARD_ROOT
from sim.web.runtime.links import level_link
from tests.screens.kit import into, run_at, save_with
from tests.sim.web.kit import INTO_EDITOR, LEVEL, Refused, content


def saved(tab):
    return record_in(content(tab.ask("listing")["save"]["file"])).sections


def load(tab, data):
    tab.ask("load_save", "a.sav", b64encode(data).decode())
    tab.run(2)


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


def test_those_saves_change_nothing_that_a_replay_or_quit_unsaved_would_notice(new_tab):
    tab = new_tab()
    draw(tab, 4)
    tab.run(60)
    tab.tap("B")
    tab.run(60)
    tab.tap("START", "UP", "A")
    with Machine.of(tab.game.playthrough.recording.scenario) as window:
        window.play(tab.game.playthrough.recording.script)
        assert bytes(window.display.pixels) == bytes(tab.game.pixels())
    tab.tap("A")
    tab.click(4, 20)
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


def test_two_tabs_lose_nothing(new_tab):
    tabs = [new_tab() for _ in range(3)]
    draw(tabs[0], 4)
    draw(tabs[1], 12)
    tabs[2].tap(*into("Arcade"), "A")
    for tab in tabs:
        tab.game.stop()
    later = new_tab()
    assert first_rows(later) == [b"#" + b"." * 19, b".#" + b"." * 18]
    assert sections.ARCADE_RUN in saved(later)


def test_no_link_replaces_a_run_or_a_drawing(new_tab):
    tab = new_tab()
    run = run_at(9, 5000)
    load(tab, save_with({sections.ARCADE_RUN: run}))
    draw(tab, 4)
    for link in ("arcade=3", level_link(LEVEL), ""):
        tab.ask("open", link)
        tab.run(200)
    assert saved(tab)[sections.ARCADE_RUN] == run and first_rows(tab) == [b"#" + b"." * 19]


def test_refused_storage_is_told_and_made_up_for_later(new_tab, shelf):
    shelf.is_full = True
    tab = new_tab()
    draw(tab, 4)
    tab.game.save_now()
    assert tab.state["storageRefused"] and sections.SLOT in saved(tab)
    shelf.is_full = False
    tab.game.stop()
    assert not tab.state["storageRefused"] and sections.SLOT in saved(new_tab())


def test_entries_that_are_not_the_games_do_no_harm(new_tab, shelf, tmp_path):
    shelf |= {"nvm.bin": "not base64!", "": "", str(tmp_path / "out"): "AAAA", "levels": "AAAA"}
    assert new_tab().state["screen"] == "title" and not (tmp_path / "out").exists()


@pytest.mark.parametrize("fixture", sorted((BOARD_ROOT / "tests/save").glob("*.sav")), ids=str)
def test_a_save_of_any_release_loads_and_the_one_before_can_come_back(new_tab, fixture):
    tab = new_tab()
    draw(tab, 4)
    before = saved(tab)[sections.SLOT][:280]
    load(tab, fixture.read_bytes())
    assert "reached mission" in tab.ask("listing")["save"]["summary"].lower()
    (earlier,) = new_tab().ask("listing")["earlierSaves"]
    assert earlier["summary"] == "1 drawing"
    load(tab, content(earlier["file"]))
    assert saved(tab)[sections.SLOT][:280] == before


def test_a_save_goes_to_a_handheld_and_comes_back(new_tab):
    tab = new_tab()
    draw(tab, 4)
    file = content(tab.ask("listing")["save"]["file"])
    with Machine(files={"saves/ricochet.sav": file}) as handheld:
        handheld.run(2)
        handheld.tap(*into("Arcade"), "A")
        handheld.save_before_stopping()
        load(tab, handheld.drive.read("/saves/ricochet.sav"))
    assert {sections.SLOT, sections.ARCADE_RUN} <= saved(tab).keys()


@pytest.mark.parametrize("data", [b"", LEVEL, save_with({1: b"\1" * 9})[:-3]])
def test_what_is_no_whole_save_is_refused(new_tab, shelf, data):
    with pytest.raises(Refused, match="cut short, damaged, or not a save"):
        load(new_tab(), data)
    assert shelf == {}
