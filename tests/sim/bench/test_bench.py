import json
import sys
from dataclasses import replace

import pytest

from sim.bench import budgets, catalogue, scenes
from sim.bench.frames import run_logic
from sim.bench.garbage import allocating_as_the_board
from sim.bench.names import table_bytes
from sim.bench.players import scripted
from sim.bench.recorder import Kind
from sim.cli.main import main
from sim.paths import BOARD_ROOT

APP_FILE = "game/app.py"
APP = (BOARD_ROOT / APP_FILE).read_text()
ANCHOR = "        self.sound.tick()\n"
# The line of the statement that `short_duel` adds.
PLACE = f"{APP_FILE}:{APP[: APP.index(ANCHOR)].count(chr(10)) + 2}"
TICK = "self.screen.match.world.tick"


@pytest.fixture
def short_duel(monkeypatch):
    """Makes `duel` a second of a quiet scene, perhaps with one more line in each tick."""
    (duel,) = catalogue.choose_scenes(scenes.scripted_scenes(), ["duel"])

    def make(statement="", **more):
        source = APP.replace(ANCHOR, f"{ANCHOR}        {statement}\n").encode()
        scene = replace(
            duel,
            scenario=replace(duel.scenario, tanks="human,human"),
            player=scripted("1 -"),
            frames=60,
            changes={APP_FILE: source} if statement else {},
            **more,
        )
        monkeypatch.setattr("sim.cli.bench.scripted_scenes", lambda seed: [scene])
        return scene

    return make


def bench(capsys, *words):
    status = main(["bench", "--json", *map(str, words)])
    figures = json.loads(capsys.readouterr().out)
    assert figures["within_budget"] == (status == 0)
    (scene,) = figures["scenes"]
    return status, scene


def test_a_quiet_scene_is_within_budget_and_its_parts_add_up(short_duel, capsys):
    short_duel()
    status, scene = bench(capsys, "duel")
    assert (status, scene["frames"], scene["bytes_allocated"]) == (0, 60, 0)
    parts = scene["logic_ms"] + scene["drawing_ms"] + scene["sound_ms"]
    assert parts == pytest.approx(scene["mean_ms"], abs=0.02)
    assert 1 < scene["mean_ms"] < scene["p99_ms"] <= scene["worst_ms"]
    assert main(["bench", "duel"]) == 0
    assert f"{scene['heap_free_bytes']:,}\nAll within budget." in capsys.readouterr().out


def test_the_counts_repeat_exactly_wherever_the_pc_puts_the_files(short_duel, tmp_path):
    scene = short_duel()
    first = run_logic(scene)
    for number in range(3):
        # These take the file numbers that the last run's drive gave back.
        (tmp_path / f"{number}").mkdir()
        (tmp_path / f"{number}.txt").touch()
        assert run_logic(scene) == first


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"for _ in range(20000 * ({TICK} == 5)): pass", "1 of 60 frames are over 16.7"),
        (f"self.layers.x = {TICK} & 1", "frames are over 16.7"),
        ("self.idle_ticks = len([self])", f"allocates at {PLACE}"),
        ("self.screen.match.world.tiles[0:0] = b''", f"allocates at {PLACE}"),
    ],
    ids=["slow logic", "scrolling", "list", "slice"],
)
def test_a_scene_over_budget_gives_status_1_and_the_cause(short_duel, capsys, statement, cause):
    short_duel(statement)
    status, scene = bench(capsys, "duel")
    assert status == 1
    assert cause in scene["over_budget"][-1]


@pytest.mark.parametrize(
    ("late_frames", "late_ms", "usual_ms", "kind", "cause"),
    [
        (2, 30, 5, Kind.PLAY, None),
        (3, 16.8, 5, Kind.PLAY, "3 of 2000 frames are over 16.7"),
        (99, 21, 14, Kind.STAGED, None),
        (1, 21.1, 14, Kind.STAGED, "tick 1 takes 21.1 ms, over 21"),
        (0, 0, 15.1, Kind.STAGED, "the mean is 15.1 ms, over 15"),
    ],
)
def test_real_play_and_staged_scenes_have_their_own_budgets(
    late_frames, late_ms, usual_ms, kind, cause
):
    times = [late_ms] * late_frames + [usual_ms] * (2000 - late_frames)
    costs = {frame: budgets.Cost(ms, 0, 0) for frame, ms in enumerate(times)}
    scene = replace(scenes.scripted_scenes()[0], kind=kind)
    excesses = budgets.report_of(scene, costs, 0, 16 * 1024).over_budget
    assert [cause in excess for excess in excesses] == ([True] if cause else [])


def test_the_heap_counts_what_is_kept(short_duel, capsys, monkeypatch):
    short_duel()
    before = bench(capsys, "duel")[1]["heap_free_bytes"]
    monkeypatch.setattr(budgets, "MIN_PAUSED_FREE_BYTES", before - 1000)
    short_duel(f"if {TICK} == 1: self.hoard = bytearray(9000); bytearray(50000)")
    scene = bench(capsys, "duel")[1]
    assert before - scene["heap_free_bytes"] == pytest.approx(9000, abs=700)
    assert "bytes of heap are free" in scene["over_budget"][0]


@pytest.mark.parametrize(
    ("statement", "place"),
    [
        ("1 // 0", PLACE.replace(":", '", line ')),
        # Code that stays loaded has no line numbers, so the scene is run again with them.
        ("1 // isinstance(True, int)", f"  {PLACE}\n"),
    ],
    ids=["both", "MicroPython"],
)
def test_a_crash_on_either_interpreter_gives_its_place(short_duel, capsys, statement, place):
    short_duel(statement)
    assert main(["bench", "duel"]) == 1
    error = capsys.readouterr().err
    assert "crashed in the scene duel" in error and "ZeroDivisionError" in error
    assert place in error


def test_a_level_file_can_be_measured(capsys):
    _, scene = bench(capsys, "--level", BOARD_ROOT / "game/levels/campaign/01.txt")
    assert scene["name"] == "01" and scene["frames"] > 60


def test_an_unknown_scene_gets_the_list(capsys):
    assert main(["bench", "picnic"]) == 1
    assert "use stress, stress-play, duel" in capsys.readouterr().err


def test_without_the_extra_the_message_says_how_to_get_it(monkeypatch, capsys):
    for name in ("menus", "report", "frames", "wasm"):
        monkeypatch.delitem(sys.modules, f"sim.bench.{name}", raising=False)
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    assert main(["bench"]) == 1
    assert "[bench]" in capsys.readouterr().err


def test_one_name_too_many_costs_a_whole_piece_of_the_table():
    assert table_bytes(631, 0) == table_bytes(1270, 0) < table_bytes(1271, 0) - 7000


def test_floats_become_integers_only_on_the_way_to_the_firmware():
    source = b"sleep(ms / 1000 + 0.25)\n"
    assert allocating_as_the_board("lib/handheld/a.py", source) == b"sleep(ms // 1000 + 1)\n"
    assert allocating_as_the_board("game/a.py", source) == source
