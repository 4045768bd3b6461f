import struct
from binascii import crc32
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from game.rules.level_marks import MARKS
from game.save import progress
from game.save.record import levels_in, numbers_in, pack, read_record

FORMAT_1 = Path(__file__).with_name("format1.sav").read_bytes()


def read(data):
    return read_record(lambda start, size: data[start : start + size])


def sealed(version, body):
    data = struct.pack("<4sHHI", b"RICO", version, len(body), 5) + body
    return data + struct.pack("<I", crc32(data))


def test_format_1_always_loads():
    """Never regenerate the fixture: it stands for the saves that people have."""
    _, sequence, parts = read(FORMAT_1)
    numbers, levels = numbers_in(parts), levels_in(parts)
    wanted = {"VOLUME": 5, "MUTE": 1, "SCREEN": 2, "LIGHTS": 3, "STEERING": 1, "AIMING_LINE": 1}
    wanted |= {"RIVALS": 3, "SKILL": 2, "GOAL": 7, "CRATES": 0, "SENTRIES": 0, "PARTY_RIVALS": 2}
    wanted |= {"FURTHEST": 17, "MOST_KILLS": 41, "DUELS_WON": 3, "DUELS_LOST": 4}
    assert {name: numbers[getattr(progress, name)] for name in wanted} == wanted
    assert list(numbers[progress.STARS :][:6]) == [3, 2, 1, 0, 3, 0]
    rows = ["".join(MARKS[mark] for mark in marks[40:60]) for marks in levels]
    assert rows == ["..o%#.1.2.^.>.v.<.+x", "." * 20, ".o%#P123456789^>v<+x", "#" * 20]
    assert sequence == 77


def test_format_1_is_what_is_written():
    _, sequence, parts = read(FORMAT_1)
    assert b"".join(pack(numbers_in(parts), levels_in(parts), sequence)) == FORMAT_1


def test_any_flipped_bit_or_lost_tail_is_noticed():
    for place in range(len(FORMAT_1)):
        assert not read(FORMAT_1[:place])[0]
        for bit in range(8):
            data = bytearray(FORMAT_1)
            data[place] ^= 1 << bit
            assert not read(bytes(data))[0]


@given(st.sampled_from([b"", b"RICO", b"RICO\1\0", b"RICO\2\0", FORMAT_1[:12]]), st.binary())
def test_junk_is_no_record(start, junk):
    assert read(start + junk) == (0, 0, [])


@given(st.integers(0, 3), st.sampled_from([0, 1, 92, 96, 372, 1215, 1216, 1217, 8176]), st.binary())
def test_a_whole_record_is_ours_newer_or_neither(version, length, tail):
    expected = version if version > 1 or length == 1216 else 0
    assert read(sealed(version, bytes(length)) + tail)[0] == expected


@given(
    st.lists(st.integers(0, 9) | st.integers(0, 0xFFFF), min_size=48, max_size=48),
    st.lists(st.integers(0, 25) | st.integers(0, 255), min_size=4, max_size=4),
)
def test_whatever_a_whole_record_holds_comes_out_in_range(values, marks):
    body = struct.pack("<48H", *values) + b"".join(bytes([mark]) * 280 for mark in marks)
    parts = read(sealed(1, body))[2]
    numbers = numbers_in(parts)
    for option in range(progress.FURTHEST):
        assert progress.RANGES[3 * option] <= numbers[option] <= progress.RANGES[3 * option + 2]
    assert numbers[progress.FURTHEST] >= 1
    assert max(numbers[progress.STARS :]) <= 3
    assert levels_in(parts) == [bytes([mark * (mark < len(MARKS))]) * 280 for mark in marks]
