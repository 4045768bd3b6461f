import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.arcade.high_scores import unpack_scores
from game.rules.marks import LETTERS
from game.save import sections
from game.save.options import OPTIONS, load_options
from game.save.progress import load_progress, pack_progress
from game.save.record import DAMAGED, MAX_RECORD_BYTES, NEWER, WHOLE, Record, read_record
from sim.machine.saves import record_in, unpack_slot
from tests.save.kit import FORMAT_1, FORMAT_2, packed, sealed

# Never regenerate the fixtures: they stand for the saves that people have.
fixtures = pytest.mark.parametrize("data", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])


@fixtures
def test_every_option_record_star_and_level_loads(data):
    found = record_in(data).sections
    wanted = {"volume": 5, "mute": 1, "screen": 2, "lights": 3, "steering": 1, "aiming_line": 1}
    wanted |= {"rivals": 3, "skill": 2, "goal": 7, "crates": 0, "sentries": 0, "party_rivals": 2}
    wanted |= {"party_sentries": 0, "teams": 0, "own_shells_kill": 0, "pad_steering": 0}
    assert vars(load_options(found[sections.OPTIONS])) == wanted | {"music": data is FORMAT_1}
    progress = load_progress(found)
    assert (progress.furthest_mission, progress.most_kills) == (17, 41)
    assert (progress.duels_won, progress.duels_lost) == ([3, 2, 1], [4, 5, 300])
    assert list(progress.stars[:8]) == [3, 2, 1, 0, 0, 0, 3, 0]
    levels = [unpack_slot(found.get(sections.SLOT + slot, b"")) for slot in range(sections.SLOTS)]
    rows = [one and "".join(LETTERS[mark] for mark in one.marks[40:60]) for one in levels]
    assert rows == ["..o%#.1.2.^.>.v.<.+x", None, ".o%#P123456789^>v<+x", "#" * 20]


def test_what_format_2_added_loads():
    found = record_in(FORMAT_2).sections
    assert list(load_progress(found).medals[:4]) == [7, 1, 4, 0]
    best = unpack_scores(found[sections.HIGH_SCORES])[0]
    wanted = {"initials": b"ABC", "score": 12340, "arena": 9, "seed": 77}
    assert vars(best) == wanted | {"tank": 0, "rank": 0}
    keys = unpack_slot(found[sections.SLOT]).keys
    assert keys == {"name": "Crossfire", "theme": "frost", "par": "2"}


def test_format_2_is_what_is_written():
    assert b"".join(record_in(FORMAT_2).pack()) == FORMAT_2


@fixtures
def test_any_flipped_bit_or_lost_tail_is_damage(data):
    for place in range(len(data)):
        assert record_in(data[: max(2, place)]).state == DAMAGED
        for bit in range(8):
            wrong = data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]
            assert record_in(wrong).state == DAMAGED


@given(st.sampled_from([b"", b"RICO", b"RICO\1\0", b"RICO\2\0", FORMAT_1[:12]]), st.binary())
def test_junk_is_no_record(start, junk):
    assert record_in(start + junk).state < WHOLE


@pytest.mark.parametrize(
    ("version", "body", "state"),
    [
        (0, b"", DAMAGED),
        (1, bytes(1215), DAMAGED),
        (1, bytes(1216), WHOLE),
        (2, b"", WHOLE),
        (2, b"\1\2\0a", DAMAGED),
        (2, b"\1\1\0ab", DAMAGED),
        (3, b"anything", NEWER),
    ],
)
def test_a_record_with_the_right_checksum_is_ours_newer_or_neither(version, body, state):
    assert record_in(sealed(version, body)).state == state


@given(st.dictionaries(st.integers(0, 255), st.binary(min_size=1, max_size=300), max_size=12))
def test_any_sections_come_back_as_they_went_in(found):
    assert record_in(packed(found)).sections == found


def test_a_record_too_large_for_its_sector_is_refused():
    with pytest.raises(ValueError, match="too large"):
        packed({1: bytes(MAX_RECORD_BYTES)})


@given(st.lists(st.integers(0, 9) | st.integers(0, 0xFFFF), min_size=48, max_size=48))
def test_whatever_numbers_format_1_holds_come_out_in_range(values):
    found = record_in(sealed(1, struct.pack("<48H", *values) + bytes(1120))).sections
    options, progress = load_options(found[sections.OPTIONS]), load_progress(found)
    assert all(one.minimum <= getattr(options, one.key) <= one.maximum for one in OPTIONS)
    assert progress.furthest_mission >= 1 and max(progress.stars) <= 3


def test_each_option_has_a_place_of_its_own_in_the_save():
    assert len({option.place for option in OPTIONS}) == len(OPTIONS)


def test_a_save_with_the_first_24_puzzles_opens_whole_and_then_holds_all_their_stars():
    old = bytes([3, 2, 1] * 8)
    progress = load_progress({sections.EARLIER_STARS: old})
    assert sorted(progress.stars) == sorted(old + bytes(12))
    progress.stars[34] = 2
    assert load_progress(pack_progress(progress)).stars == progress.stars


@pytest.mark.parametrize(("lead", "has_sections"), [(-1, True), (0, False), (1, False)])
def test_sections_take_no_heap_if_another_record_is_as_late(lead, has_sections):
    rival = Record(WHOLE, record_in(FORMAT_2).sequence + lead)
    record = read_record(lambda start, size: FORMAT_2[start : start + size], rival)
    assert record.state == WHOLE and bool(record.sections) == has_sections
