import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.errors import UserError
from sim.firmware.boards import BITS, UNPLUG
from sim.machine.script import Script, parse_script, read_text

WORDS = st.sampled_from([*BITS, *"+-# \t\n\r0²", "7", "up", "9" * 10, "\ufeff", "\x0c"])


def test_a_script_reads_the_same_however_it_was_typed():
    script = parse_script("\ufeff# drive\r\n\r\n  2 up + a  # fire\r1\t-\n0 B")
    assert list(script) == [BITS["UP"] | BITS["A"]] * 2 + [0]


def test_each_player_has_a_byte_of_a_tick():
    assert list(parse_script("1 p1.up + P2.A + p4.b")) == [0x01_00_02_40]


@pytest.mark.parametrize(
    ("text", "pads"), [("1 A", 0), ("1 P3.A\n1 P2.A", 2), ("1 P4.PLUG\n1 P4.A+P2.B", 1)]
)
def test_a_script_needs_the_pads_that_it_presses_and_does_not_plug_in(text, pads):
    assert parse_script(text).pads_needed() == pads


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("UP 3", "starts with a whole number of ticks, not 'UP'"),
        ("-1 A", "whole number"),
        ("3", "name is missing"),
        ("3 UP+", "name is missing"),
        ("3 UP A", "'UP A' is not a button"),
        ("3 P5.UP", "'P5.UP' is not a button.*P2., P3. or P4."),
        ("9999999999 A", "too many ticks"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(UserError, match=f"^moves.txt:2: .*{cause}"):
        parse_script(f"1 A\n{line}", "moves.txt")


@pytest.mark.parametrize(
    ("ticks", "text"), [(2, "2 A\n"), (4, "3 A\n1 B\n"), (6, "3 A\n2 B\n1 -\n")]
)
def test_a_script_is_cut_or_drawn_out_to_fit(ticks, text):
    assert str(parse_script("3 A\n2 B").fitted(ticks)) == text


@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 2 * UNPLUG[-1] - 1)), max_size=10))
def test_a_script_survives_being_written(stretches):
    script = Script()
    for ticks, buttons in stretches:
        script.add(ticks, buttons)
    assert parse_script(str(script)) == script
    assert script.ticks == sum(ticks for ticks, _ in stretches)


@given(st.text() | st.lists(WORDS).map("".join))
def test_any_text_parses_or_gets_a_short_message(text):
    try:
        script = parse_script(text)
    except UserError as error:
        assert str(error).startswith("script:") and len(str(error)) < 400
    else:
        assert all(ticks > 0 and buttons < 256 for ticks, buttons in script.stretches)


def test_utf16_files_are_read(tmp_path):
    (tmp_path / "a").write_text("3 A", encoding="utf-16")
    assert parse_script(read_text(tmp_path / "a")).ticks == 3


@pytest.mark.parametrize(
    ("data", "cause"), [(b"1 A\n\0", ":2: .*binary"), (b" " * 9_000_000, "too large")], ids=len
)
def test_a_file_that_is_no_script_is_refused(tmp_path, data, cause):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_text(tmp_path / "a")
