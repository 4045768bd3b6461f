"""The bytes of one of the editor's slots."""

import struct
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics.units import PLACES
from game.rules.level_file import read_level_file
from game.rules.marks import MARKS
from game.save.drawing import MAX_SLOT_BYTES, Drawing, pack_drawing, unpack_drawing
from sim.paths import BOARD_ROOT

NOISE = bytes(1 + place * place % 23 for place in range(PLACES))
RULES = {"theme": "foundry", "par": "9", "bounces": "9", "boss": "overlord", "goal": "survive 999"}
runs = st.lists(st.tuples(st.integers(0, len(MARKS) - 1), st.integers(1, 70)), min_size=1)


@given(runs)
def test_any_drawing_comes_back_as_it_was(runs):
    marks = b"\1" + (b"".join(bytes([mark]) * count for mark, count in runs) * PLACES)[1:PLACES]
    drawing = Drawing(marks, RULES | {"name": "N" * 26, "hint": "é" * 26})
    drawing.file_number, drawing.file_checksum, drawing.file_is_due = 7, 0xFFFFFFFF, True
    assert vars(unpack_drawing(pack_drawing(drawing))) == vars(drawing)


def test_a_slot_never_outgrows_its_room_and_only_words_are_cut():
    data = pack_drawing(Drawing(NOISE, RULES | {"name": "🙂" * 50, "hint": "é" * 50}))
    drawing = unpack_drawing(data)
    assert len(data) <= MAX_SLOT_BYTES and drawing.marks == NOISE
    assert RULES.items() <= drawing.keys.items() and drawing.keys["name"].startswith("🙂")


def test_the_games_own_levels_take_about_a_quarter_of_a_slot():
    sizes = []
    for path in (BOARD_ROOT / "game/levels").rglob("*.txt"):
        with path.open("rb") as file:
            level = read_level_file(file)
        sizes.append(len(pack_drawing(Drawing(level.marks, level.keys))))
    assert median(sizes) <= 110


def test_a_slot_of_2_2_0_opens_whole():
    drawing = unpack_drawing(NOISE + struct.pack("<HIB", 3, 99, 1) + b"frost\n2\n\nMine\nGo")
    assert vars(drawing) == {
        "marks": NOISE,
        "keys": {"theme": "frost", "par": "2", "name": "Mine", "hint": "Go"},
        "file_number": 3,
        "file_checksum": 99,
        "file_is_due": True,
    }


@pytest.mark.parametrize("data", [b"", bytes(PLACES), b"\3" * 279, bytes([len(MARKS)]) * PLACES])
def test_an_empty_or_invalid_slot_is_no_drawing(data):
    assert unpack_drawing(data) is None


@given(st.binary(max_size=40))
def test_junk_is_no_fault(junk):
    drawing = unpack_drawing(b"\xff" + junk)
    assert drawing is None or len(drawing.marks) == PLACES
