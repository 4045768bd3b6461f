import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.cli.main import main
from sim.errors import UserError
from sim.firmware.boards import BOARDS
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import SEED_LIMIT, Scenario
from sim.machine.script import parse_script

TITLE = "# ricochet recording 1\n"
LEVEL = "/levels/é 1#.txt"
SAMPLE = Recording(
    Scenario("pygamer", 7, "maze", "human,hard", b"save", {LEVEL: b"..."}, b"its file"),
    parse_script("3 UP+A\n2 -"),
)
NAMES = st.text(st.characters(exclude_characters="/"), max_size=8).map("/levels/{}.txt".format)
SCENARIOS = st.builds(
    Scenario,
    board=st.sampled_from(list(BOARDS)),
    seed=st.integers(0, SEED_LIMIT - 1),
    start=st.sampled_from(["", "maze", "stress"]),
    pads=st.integers(0, 3),
    save=st.binary(),
    save_file=st.binary(),
    files=st.dictionaries(NAMES.filter(str.isprintable), st.binary(), max_size=3),
)


@given(SCENARIOS)
def test_a_recording_survives_being_written(scenario):
    recording = Recording(scenario, SAMPLE.script)
    assert parse_recording(str(recording)) == recording


def test_a_level_may_be_in_a_pack():
    recording = Recording(Scenario(start="/levels/a/b.txt", files={"/levels/a/b.txt": b"."}))
    assert parse_recording(str(recording)) == recording


@pytest.mark.parametrize("option", ["--replay", "--buttons"])
@pytest.mark.parametrize(
    ("header", "maker"),
    [
        (TITLE, "1.0.0 or 1.1.0"),
        (TITLE + "# game version: 0.9.1\n", "0.9.1"),
        (str(Recording(Scenario())), ""),
    ],
)
def test_a_recording_from_another_version_runs_and_says_so(tmp_path, capsys, option, header, maker):
    (tmp_path / "old.txt").write_text(header + "1 -")
    assert main(["run", option, str(tmp_path / "old.txt")]) == 0
    said = capsys.readouterr().err
    assert f"from Ricochet {maker}, so" in said if maker else said == ""


def test_a_recording_is_also_a_script():
    assert parse_script(str(SAMPLE)) == SAMPLE.script


def test_windows_line_ends_make_no_difference():
    assert parse_recording("\ufeff" + str(SAMPLE).replace("\n", "\r\n")) == SAMPLE


@given(st.integers(0, len(str(SAMPLE))), st.integers(0, 20), st.text(max_size=6))
def test_a_damaged_recording_parses_or_gets_a_message(start, length, patch):
    text = str(SAMPLE)
    try:
        recording = parse_recording(text[:start] + patch + text[start + length :])
    except UserError as error:
        assert str(error).startswith("recording:")
    else:
        assert parse_recording(str(recording)) == recording


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 A", "--buttons"),
        ("# ricochet recording 2", "update it"),
        (TITLE + "# board: gameboy", ":2: 'gameboy' is not a board"),
        (TITLE + "# seed: -1", "not a whole number"),
        (TITLE + "# save: AAAA", "damaged"),
        (TITLE + "# start: /levels/a.txt", "lacks that file"),
        (str(Recording(Scenario(save=bytes(8193)))), "too large"),
        (str(Recording(Scenario(files={"/code.py": b""}))), "only hold files of the levels"),
        (str(Recording(Scenario(files={"/levels/../code.py": b""}))), "only hold files"),
        (str(Recording(Scenario(files={"/levels/a/..": b""}))), "only hold files"),
        (str(Recording(Scenario(files={"/levels/a/b/c.txt": b""}))), "only hold files"),
        (str(Recording(Scenario(files={"/levels//a.txt": b""}))), "only hold files"),
    ],
)
def test_a_bad_header_gets_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_recording(text)
