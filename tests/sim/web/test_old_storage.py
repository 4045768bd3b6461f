"""A browser's storage as 2.2.0 left it, with two saves that had given way to others."""

import json
from pathlib import Path

import pytest

from tests.sim.web.kit import PUZZLE


@pytest.fixture
def tab(new_tab, shelf):
    shelf |= json.loads(Path(__file__).with_name("storage-2.2.0.json").read_text("utf-8"))
    return new_tab()


def test_it_opens_whole(tab):
    saves = tab.ask("list_saves")
    assert tab.state["screen"] == "title" and saves["current"]["summary"] == "6 stars, 1 drawing"
    assert [save["summary"] for save in saves["earlier"]] == [
        "2 stars, a run at arena 4 with 900 points",
        "1 star, a run at arena 9 with 5000 points",
    ]
    assert tab.levels()["Pack/1.txt"] == PUZZLE


def test_an_earlier_saves_run_can_be_taken_without_losing_what_was_won_since(tab, new_tab):
    tab.ask("take_runs", "other-2144df1c.sav")
    saves = new_tab().ask("list_saves")
    assert saves["current"]["summary"] == "6 stars, a run at arena 9 with 5000 points, 1 drawing"
    assert [save["hasOtherRuns"] for save in saves["earlier"]] == [True, False]
