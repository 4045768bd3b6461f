import json

import pytest
from PIL import Image

from sim.cli.main import main
from sim.machine import machine


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moves.txt").write_text("5 -\n20 RIGHT\n5 A\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run", "--ticks N"),
        ("run --ticks 1 --tanks human,easy", "--tanks needs --maze"),
        ("run --ticks 1 --maze 1 --seed 2", "leave out --seed"),
        ("run --ticks 1 --scale 2", "--scale needs --screenshot"),
        ("run --ticks 1 --screenshot no/such.png", "there is no folder no"),
        ("run --ticks 1 --screenshot .", "is a folder"),
        ("run --buttons missing.txt", "missing.txt: "),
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
        ("--board gameboy", "not a board"),
        ("--tanks human,clever", "not a driver"),
        ("--tanks human", "name 2 to 4 drivers"),
    ],
)
def test_a_bad_value_gets_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit):
        main(["run", *words.split()])
    assert cause in capsys.readouterr().err


def test_a_crash_gives_its_traceback_its_tick_and_status_1(monkeypatch, capsys):
    monkeypatch.setattr(
        machine, "board_files", lambda: {"code.py": "import time\ntime.sleep(0)\n1 / 0"}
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
