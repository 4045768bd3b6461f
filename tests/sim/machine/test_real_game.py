"""The simulator with the game itself on its drive."""

import json
import math
import os
import sys
from pathlib import Path

import pytest

from sim.cli.main import main
from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from sim.machine.trace import HUD_HEIGHT, Tracer, hit_circles
from sim.paths import BOARD_ROOT

LEVEL = BOARD_ROOT / "game/levels/campaign/03.txt"
MOVES = "40 UP\n2 UP+A\n25 UP+RIGHT\n2 A\n10 LEFT\n2 B\n25 DOWN\n2 A\n" * 3
INTO_A_DUEL = "5 -\n1 A\n4 -\n1 DOWN\n" + "1 A\n4 -\n" * 2 + "110 -\n"


@pytest.fixture
def trace(capsys):
    def run(*words):
        assert main(["run", "--trace", *map(str, words)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_trace_tells_each_kill_once_and_the_map_when_it_changes(trace):
    lines = trace("--maze", 5, "--tanks", "hard,hard,hard", "--ticks", 4000)
    assert lines[-1]["round"] > 1
    for before, line in zip(lines, lines[1:], strict=False):
        kills = [event["victim"] for event in line["events"] if event["type"] == "kill"]
        if line["round"] != before["round"]:
            assert [len(row) for row in line["map"]] == [20] * 14 and not kills
            continue
        pairs = zip(before["tanks"], line["tanks"], strict=True)
        assert sorted(kills) == [new["id"] for old, new in pairs if old["alive"] > new["alive"]]
        if "map" in line:
            assert "crumble" in [event["type"] for event in line["events"]]


def test_a_traced_shell_moves_by_its_velocity_along_the_tank_s_heading(trace, tmp_path):
    rows = ["." * 20] * 7 + [".....P" + "." * 14] + ["." * 20] * 6
    (tmp_path / "range.txt").write_text("\n".join(rows))
    (tmp_path / "fire.txt").write_text("2 -\n1 A\n5 -")
    *_, before, last = trace("--level", tmp_path / "range.txt", "--buttons", tmp_path / "fire.txt")
    (old,), (new,) = before["shells"], last["shells"]
    assert (new["x"] - old["x"], new["y"] - old["y"]) == (old["vx"], old["vy"])
    heading = math.degrees(math.atan2(old["vx"], -old["vy"]))
    assert heading == pytest.approx(last["tanks"][0]["heading"], abs=1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/fd")
def test_a_level_can_come_down_a_pipe(trace):
    reader, writer = os.pipe()
    os.write(writer, LEVEL.read_bytes())
    os.close(writer)
    piped = trace("--level", f"/dev/fd/{reader}", "--ticks", 2)
    os.close(reader)
    assert piped == trace("--level", LEVEL, "--ticks", 2)


def test_a_recording_from_power_on_plays_the_same_on_every_board(trace, tmp_path):
    traces = []
    for board in ("pybadge", "pybadge-lc", "pygamer"):
        recording = Recording(Scenario(board, seed=9), parse_script(INTO_A_DUEL + MOVES))
        recording.save(tmp_path / "played.txt")
        traces.append(trace("--replay", tmp_path / "played.txt"))
    assert traces[0] == traces[1] == traces[2]
    assert any(line["shells"] for line in traces[0])


def test_the_dirty_areas_of_menus_leave_nothing_stale_on_the_screen(handheld):
    machine = handheld()
    machine.run(2)
    for button in ("A", "UP", "UP", "A", "LEFT", "DOWN", "A", "B", "DOWN", "A", "RIGHT", "B"):
        machine.tap(button)
        patched = machine.picture().tobytes()
        machine.display._all_dirty = True
        machine.display.refresh()
        assert machine.picture().tobytes() == patched, machine.tick


def test_the_overlay_has_a_circle_for_each_tank_and_shell(handheld):
    machine = handheld(settings={"RICOCHET_START": "stress"}, drawing=False)
    machine.run(30)
    state = json.loads(Tracer().line(30, machine.app))
    centres = {(x, y - HUD_HEIGHT) for x, y, _ in hit_circles(machine.app)}
    assert centres >= {(one["x"], one["y"]) for one in state["tanks"] + state["shells"]}


def test_a_recording_from_the_first_release_plays_to_its_end_with_a_warning(capsys):
    recording = Path(__file__).with_name("format1-recording.txt")
    assert main(["run", "--trace", "--replay", str(recording)]) == 0
    output = capsys.readouterr()
    assert len(output.out.splitlines()) == 5221 and "1.0.0 or 1.1.0" in output.err
