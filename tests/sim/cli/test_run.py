import json

import pytest
from PIL import Image

from sim.cli.main import main
from sim.cli.options import level_scenario
from sim.machine import source_drive
from sim.machine.scenario import Scenario


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moves.txt").write_text("5 -\n20 RIGHT\n5 A\n")
    (tmp_path / "three.txt").write_text("5 P3.A\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run", "--ticks N"),
        ("run --ticks 1 --tanks human,easy", "--tanks needs --maze"),
        ("run --ticks 1 --maze 1 --tanks human", "name 2 to 4 drivers"),
        ("run --maze 1 --arena 5", "--arena needs --arcade"),
        ("run --arcade 1 --tanks hard,hard", "one for the arcade"),
        ("run --ticks 1 --maze 1 --seed 2", "leave out --seed"),
        ("run --ticks 1 --scale 2", "--scale needs --screenshot"),
        ("run --ticks 1 --screenshot no/such.png", "there is no folder no"),
        ("run --ticks 1 --screenshot .", "is a folder"),
        ("run --buttons missing.txt", "missing.txt: "),
        ("run --buttons three.txt --pads 1", "presses P3's buttons; give --pads 2"),
        ("run --replay moves.txt", "a recording starts with"),
        ("run --replay moves.txt --buttons moves.txt", "leave out --buttons"),
        ("play --replay moves.txt --board pygamer", "leave out --board"),
        ("play --record no/such.txt", "there is no folder no"),
    ],
)
def test_options_that_cannot_work_get_their_cause(words, cause, capsys):
    assert main(words.split()) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--ticks 0", "not a whole number from 1"),
        ("--maze x", "not a whole number from 0"),
        ("--pads 4", "not a whole number from 0 to 3"),
        ("--board gameboy", "not a board"),
        ("--tanks human,clever", "not a driver"),
    ],
)
def test_a_bad_value_gets_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit):
        main(["run", *words.split()])
    assert cause in capsys.readouterr().err


def test_a_crash_gives_its_traceback_its_tick_and_status_1(monkeypatch, capsys):
    monkeypatch.setattr(
        source_drive, "drive_with_game", lambda _: {"code.py": "import time\ntime.sleep(0)\n1 / 0"}
    )
    assert main(["run", "--ticks", "9"]) == 1
    output = capsys.readouterr()
    assert "ZeroDivisionError" in output.err and "crashed in tick 2" in output.err
    assert output.out == ""


def test_drawing_makes_no_difference_to_a_run(capsys, data_folder):
    traces = []
    for extra in ("", "--screenshot last.png --scale 2"):
        assert main(f"run --maze 4 --buttons moves.txt --trace {extra}".split()) == 0
        traces.append(capsys.readouterr().out)
    assert traces[0] == traces[1]
    assert [json.loads(line)["tick"] for line in traces[0].splitlines()] == list(range(1, 31))
    with Image.open("last.png") as picture:
        assert picture.size == (320, 256) and picture.getbbox()
    assert not list(data_folder.iterdir())


def test_an_arcade_run_is_the_same_for_a_seed_and_differs_between_seeds(capsys):
    traces = []
    for seed in (3, 3, 4):
        assert main(f"run --arcade {seed} --ticks 200 --trace".split()) == 0
        traces.append(capsys.readouterr().out)
    assert traces[0] == traces[1] != traces[2]
    first = json.loads(traces[0].splitlines()[0])
    assert (first["round"], first["score"], first["upgrades"]) == (1, 0, [])


def test_the_pilot_plays_an_arcade_run_and_picks_the_upgrades(capsys):
    assert main(["run", "--arcade", "3", "--tanks", "hard", "--ticks", "5000", "--trace"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    second = next(line for line in lines if line["round"] == 2)
    assert second["score"] > 0 and len(second["upgrades"]) == 1


def test_with_no_length_an_arcade_run_lasts_until_its_result(capsys):
    assert main(["run", "--arcade", "3", "--trace"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["screen"] == "result"


@pytest.mark.parametrize(
    "command", ["run --buttons", "run --level", "play --replay", "export --from", "flash", "remove"]
)
def test_control_codes_in_a_name_are_spelt_out(command, capsys):
    assert main([*command.split(), "a\x1b[2J\x9b\u202eé"]) == 1
    assert "a\\x1b[2J\\x9b\\u202eé" in capsys.readouterr().err


def test_control_codes_in_a_wrong_argument_are_spelt_out(capsys):
    with pytest.raises(SystemExit):
        main(["run", "\x1b[2J"])
    assert "\\x1b[2J" in capsys.readouterr().err


def test_a_folder_is_played_as_a_pack_from_its_first_level(tmp_path, capsys):
    rows = "\n".join(["P.......x".ljust(20, "."), *["." * 20] * 13])
    pack = tmp_path / "My Pack"
    pack.mkdir()
    (pack / ".DS_Store").write_bytes(b"\0")
    (pack / "a.txt").write_text("par: 1\n" + rows)
    (pack / "B.txt").write_text(rows)
    assert main(["run", "--level", "My Pack", "--ticks", "1", "--trace"]) == 0
    assert json.loads(capsys.readouterr().out)["screen"] == "trick"
    on_drive = level_scenario(Scenario(), pack).files
    assert sorted(on_drive) == ["/levels/My Pack/B.txt", "/levels/My Pack/a.txt"]
    (pack / "B.txt").write_text("nonsense")
    assert main(["run", "--level", "My Pack", "--ticks", "1"]) == 1
    assert "B.txt:1: stray character" in capsys.readouterr().err
