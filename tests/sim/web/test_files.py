"""The levels in the Files dialog: removing them, and downloading them all."""

from pathlib import Path

import pytest

from tests.screens.kit import into
from tests.sim.web.kit import INTO_EDITOR, LEVEL, PUZZLE, SITE, Shelf, content

SAVE_AND_QUIT = ("START", "DOWN", "DOWN", "DOWN", "A")


def rows(tab):
    return {row["name"]: row["removal"] is not None for row in tab.ask("listing", SITE)}


def draw(tab, x=100):
    tab.tap(*INTO_EDITOR)
    tab.click(x, 100)


@pytest.mark.parametrize("presses", [(), SAVE_AND_QUIT], ids=["open", "saved"])
def test_a_drawing_that_is_removed_stays_away_unless_that_is_undone(new_tab, presses):
    tab = new_tab()
    draw(tab)
    tab.tap(*presses)
    (name,), (drawing,) = rows(tab), tab.levels().values()
    tab.ask("remove", name)
    tab.run(2)
    tab.tap(*into("Levels"))
    assert rows(tab) == {name: True} and tab.levels() == {} and not tab.offer("level")
    tab.ask("put_back", 0)
    tab.run(2)
    tab.tap(*INTO_EDITOR)
    assert list(tab.levels().values()) == [drawing] == [content(tab.offer("level")["file"])]
    assert tab.state["screen"] == "editor" and list(rows(tab).values()) == [False]


def test_undo_replaces_nothing_that_was_drawn_since(new_tab):
    tab = new_tab()
    draw(tab)
    (name,), (first,) = rows(tab), tab.levels().values()
    tab.ask("remove", name)
    tab.run(2)
    draw(tab, 40)
    tab.ask("put_back", 0)
    assert len(set(tab.levels().values())) == 2 and first in tab.levels().values()


def test_a_pack_is_removed_and_put_back_whole(new_tab):
    tab, levels = new_tab(), {"Pack/1.txt": LEVEL, "Pack/2.txt": PUZZLE, "z.txt": LEVEL}
    tab.drop(levels)
    tab.ask("remove", "Pack")
    assert rows(tab) == {"Pack": True, "z.txt": False} and tab.levels() == {"z.txt": LEVEL}
    tab.ask("put_back", 0)
    assert tab.levels() == levels


def test_download_all_restores_as_it_was_and_adds_nothing_twice(new_tab):
    tab = new_tab()
    tab.drop({"Pack/1.txt": LEVEL, "loose.txt": PUZZLE, "levels/levels/1.txt": LEVEL})
    tab.ask("open", "")
    tab.run(2)
    draw(tab)
    tab.run(60)
    levels, everything = tab.levels(), content(tab.ask("levels_zip", ""))
    assert len(levels) == 4
    assert tab.drop({"renamed.zip": everything})["news"] == "You already had those 4 levels."
    assert sorted(tab.levels().values()) == sorted(levels.values())
    elsewhere = new_tab(shelf=Shelf())
    answer = elsewhere.drop({"renamed.zip": everything})
    assert (answer["news"], answer["problems"]) == ("Added 4 levels to Levels and editor.", [])
    assert elsewhere.levels() == levels


def test_that_zip_restores_once_it_has_been_unpacked_too(new_tab):
    tab, levels = new_tab(), {"a.txt": PUZZLE, "Pack/1.txt": LEVEL}
    tab.drop({f"ricochet-levels/levels/{path}": data for path, data in levels.items()})
    assert tab.levels() == levels


def test_the_zip_that_2_2_0_downloaded_restores_too(new_tab):
    tab = new_tab()
    tab.drop({"ricochet-levels (1).zip": Path(__file__).with_name("levels-2.2.0.zip").read_bytes()})
    assert tab.levels() == {"mine.txt": PUZZLE, "Pack/1.txt": LEVEL}
