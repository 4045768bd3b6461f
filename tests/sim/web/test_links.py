"""Links to a level, a seed or a replay, and what Share makes of the game."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.errors import UserError
from sim.machine import Machine
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from sim.paths import BOARD_ROOT
from sim.web.runtime import links
from tests.screens.kit import into
from tests.screens.level_kit import pick
from tests.sim.web.kit import INTO_EDITOR, LEVEL, PUZZLE, Refused, Shelf, content

RECORDING = Recording(Scenario(start="arcade", seed=4), parse_script("30 UP\n9 A"))
REPLAY = links.replay_link(RECORDING, 0)


def replay_of(text):
    return "replay=0." + urlsafe_b64encode(zlib.compress(text.encode())).decode()


def test_the_promised_forms_open_their_level_and_their_run(new_tab):
    tab = new_tab("level=" + urlsafe_b64encode(PUZZLE).decode().rstrip("="))
    assert tab.state["screen"] == "trick" and content(tab.offer("level")["file"]) == PUZZLE
    assert tab.ask("open", "arcade=000123")["text"] == "Arcade run, seed 000123"
    tab.run(2)
    assert tab.state["screen"] == "arcade" and tab.offer("arcade")["link"] == "arcade=123"


def test_todays_seed_can_be_entered_on_a_handheld():
    assert links.seed_of_day(date(2031, 7, 4)) == 310704


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("arcade=", "no arcade seed"),
        ("arcade=99999999999", "no arcade seed"),
        ("maze=4", "newer version"),
        ("lev", "cut short"),
        ("level=", "damaged"),
        ("level=<script>", "damaged"),
        (links.level_link(LEVEL)[:-42], "cut short"),
        (links.level_link(LEVEL.replace(b"1", b"?")), "newer version"),
        (links.level_link(LEVEL + b"\n" * 2000), "too large"),
        ("level=" + "A" * 70_000, "too large"),
        (REPLAY[:-8], "cut short"),
        (replay_of(" " * 9_000_000), "too large"),
        (replay_of("# ricochet recording 2\n1 A"), "update it"),
        (replay_of("# ricochet recording 1\n999999999 A"), "longer than"),
        (replay_of("# ricochet recording 1\n# file: /code.py eJwDAAAAAAE=\n1 A"), "only hold"),
        (replay_of("# ricochet recording 1\n# file: /levels/../a eJwDAAAAAAE=\n1 A"), "only hold"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_says_why(link, cause):
    with pytest.raises(UserError, match=cause):
        links.parse_link(link)


@given(st.sampled_from([REPLAY, links.level_link(LEVEL)]), st.data())
def test_no_cut_of_a_link_opens_as_something_else(link, data):
    with pytest.raises(UserError):
        links.parse_link(link[: data.draw(st.integers(1, len(link) - 1))])


def test_a_bad_link_leaves_the_game_running(new_tab):
    tab = new_tab("arcade=5")
    with pytest.raises(Refused):
        tab.ask("open", "level=AAAA")
    tab.run(1)
    assert tab.state["screen"] == "arcade"


def test_a_replay_from_another_version_plays_and_says_so(new_tab):
    link = links.replay_link(replace(RECORDING, game_version="0.9"), 0)
    assert "Ricochet 0.9" in new_tab().ask("open", link)["warning"]


def test_a_replay_shows_only_the_last_run_and_ends_as_it_did_here_and_on_the_desktop(new_tab):
    player = new_tab()
    player.tap(*into("Duel"), "B", "UP", "A", "A")
    began = player.machine.tick
    for buttons in ["A", "", "A", "UP", "LEFT+A", "UP+RIGHT", "A"] * 2:
        player.run(25, buttons)
    offer, pixels = player.offer("replay"), bytes(player.game.pixels())

    shelf = Shelf()
    friend = new_tab(offer["link"], shelf)
    while friend.state["skipped"]:
        friend.run(1)
    friend.run(1)
    assert began - 9 <= friend.machine.tick <= began and friend.state["screen"] == "arcade"
    friend.run(400, "B+DOWN")
    assert friend.state["over"] and bytes(friend.game.pixels()) == pixels
    assert friend.ask("own_try") == player.offer("arcade")["link"]
    friend.game.stop()
    assert shelf == {}

    recording = parse_recording(content(offer["file"]).decode())
    with Machine.of(recording.scenario) as window:
        window.play(recording.script)
        assert bytes(window.display.pixels) == pixels


def test_share_has_the_drawing_as_it_stands_and_during_a_try(new_tab):
    tab = new_tab()
    tab.tap(*INTO_EDITOR)
    tab.click(100, 100)
    assert "Not playable yet" in tab.offer("level")["note"] and "link" not in tab.offer("level")
    pick(tab.machine, "P")
    tab.click(20, 40)
    link = tab.offer("level")["link"]
    assert links.parse_link(link).data.split()[3].startswith(b"..P.")
    tab.tap("START", "A")
    assert tab.state["screen"] == "practice" and tab.offer("level")["link"] == link


@pytest.mark.parametrize(("mode", "file"), [("Campaign", "campaign"), ("Trick shot", "tricks")])
def test_share_has_a_built_in_level(new_tab, mode, file):
    tab = new_tab()
    tab.tap(*into(mode), "A")
    wanted = (BOARD_ROOT / "game/levels" / file / "01.txt").read_bytes()
    assert links.parse_link(tab.offer("level")["link"]).data == wanted


def test_a_linked_level_is_kept_only_when_asked(new_tab):
    tab = new_tab(links.level_link(LEVEL))
    tab.run(30)
    tab.game.save_now()
    assert tab.levels() == {}
    tab.ask("keep_linked_level")
    assert new_tab().levels() == {"open field.txt": LEVEL}
