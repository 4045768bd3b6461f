"""A replay's text, and its presses as a link holds them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld import keys
from sim.cli.main import main
from sim.errors import UserError
from sim.machine.script import Script
from sim.replay.packing import pack_presses, unpack_presses
from sim.replay.replay import parse_either
from tests.sim.replay.kit import worlds_of

# This is a fixture of format 1, with a play of each mode.
FILE = Path(__file__).with_name("replay-1.txt")
TEXT = FILE.read_text()


@given(st.integers(1, 4), st.lists(st.tuples(st.integers(1, 40), st.integers(0, 2**32 - 1))))
def test_any_presses_are_unpacked_as_they_were(players, stretches):
    presses, kept = Script(), int.from_bytes(bytes([0xFF & ~keys.SELECT] * players))
    for ticks, buttons in stretches:
        presses.add(ticks, buttons & kept)
    assert unpack_presses(pack_presses(presses, players), presses.ticks, players) == presses


def test_format_1_plays_to_its_end_as_any_editor_saves_it():
    replay = parse_either(TEXT, "r")
    assert parse_either("\ufeff" + TEXT.replace("\n", " \r\n"), "r") == replay
    assert len(worlds_of(replay)) == replay.presses.ticks


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("replay 1", "replay 2", "format 1; update it"),
        ("play: trick", "play: golf", "no mode 'golf'"),
        ("lives: 2", "lives: 0", "r:3: lives: '0' is not a whole number"),
        ("# arena: 5\n", "", "arena: this line is missing"),
        ("points: 1,2\n", "points: 1\n", "points for each"),
        ("theme: neon", "theme: ../code", "is not one of"),
        ("steering: point", "steering: turn,turn,turn,turn,turn", "at most 4"),
        ("..P.", "....", "no player"),
        ("ticks: 20", "ticks: 1000000", "longer than 6 hours"),
        ("\n20 A\n", "\n", "cut short"),
    ],
)
def test_a_bad_replay_says_why(old, new, cause):
    assert old in TEXT
    with pytest.raises(UserError, match=cause):
        parse_either(TEXT.replace(old, new), "r")


def test_what_only_another_version_knows_is_left_out():
    text = TEXT.replace("upgrades: ", "weather: rain\n# upgrades: Catcher,")
    assert parse_either(text, "r") == parse_either(TEXT, "r")


def test_the_built_game_says_that_it_cannot_play_one(capsys):
    assert main(["run", "--built", "--replay", str(FILE)])
    assert "is a shared replay" in capsys.readouterr().err
