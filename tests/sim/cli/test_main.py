import io
import subprocess
import sys

import pytest

from sim.cli.main import main


def test_the_help_shows_a_players_commands_and_then_the_developers(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    players, developers = capsys.readouterr().out.split("commands for developers:")
    assert "\n  play " in players and "\n  flash " in players and "bench" not in players
    assert "\n  bench " in developers and "\n  emulate " in developers


def test_a_path_is_printed_even_if_the_outputs_encoding_lacks_its_letters(tmp_path, monkeypatch):
    output = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, "cp1252"))
    monkeypatch.setattr("sim.packing.drive.drive_files", lambda: {"code.py": b""})
    assert main(["zip", str(tmp_path / "я.zip")]) == 0
    assert rb"\u044f.zip" in output.getvalue()


def test_without_mpy_cross_the_game_runs_and_a_build_says_what_it_lacks(tmp_path):
    program = """
import sys
sys.modules["mpy_cross"] = None
from sim.cli.main import build_parser, main
build_parser()
print(main(["run", "--ticks", "2"]), main(["zip"]))
"""
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.endswith("0 1\n") and "needs mpy-cross" in done.stderr
