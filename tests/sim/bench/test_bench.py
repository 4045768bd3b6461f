import json
import sys
from dataclasses import replace

import pytest

from sim.bench import report
from sim.bench.frames import game_files
from sim.bench.names import MOST_NAMES, names_in, new_names, table_bytes
from sim.bench.scenes import SCENES
from sim.cli.main import main
from sim.paths import BOARD_ROOT

SCENE_FILE = "game/screens/play.py"


@pytest.fixture
def short_duel(monkeypatch):
    """Makes `duel` a second of a quiet scene, perhaps with one more line in each tick."""
    monkeypatch.setattr(report, "HEAP_KEPT_BYTES", 1 << 20)

    def make(statement="pass", **changes):
        added = (
            f"\n    _tick = tick\n    def tick(self):\n        self._tick()\n        {statement}\n"
        )
        files = {SCENE_FILE: (BOARD_ROOT / SCENE_FILE).read_bytes() + added.encode()}
        scenario = replace(SCENES["duel"].scenario, tanks="human,human")
        scene = replace(SCENES["duel"], scenario=scenario, script="1 -", frames=60, files=files)
        monkeypatch.setitem(SCENES, "duel", replace(scene, **changes))

    return make


def bench(capsys, *words):
    status = main(["bench", "--json", *map(str, words)])
    figures = json.loads(capsys.readouterr().out)
    assert figures["within_budget"] == (status == 0)
    return status, *figures["scenes"]


def test_a_quiet_scene_is_within_budget_and_its_parts_add_up(short_duel, capsys):
    short_duel()
    status, scene = bench(capsys, "duel")
    assert (status, scene["frames"], scene["bytes_allocated"]) == (0, 59, 0)
    parts = scene["logic_ms"] + scene["drawing_ms"] + scene["background_ms"]
    assert parts == pytest.approx(scene["mean_ms"], abs=0.02)
    assert 1 < scene["mean_ms"] < scene["p99_ms"] <= scene["worst_ms"]
    assert main(["bench", "duel"]) == 0
    assert f"{scene['heap_kept_bytes']:,}\nAll within budget." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("for _ in range(9000 * (self.match.world.tick == 30)): pass", "tick 30 takes"),
        ("self.app.stage.x = self.match.world.tick & 1", "ms, over 16.7"),
        ("self.litter = [self]", f"at {SCENE_FILE}:"),
    ],
    ids=["slow logic", "scrolling", "garbage"],
)
def test_a_scene_over_budget_gives_status_1_and_the_cause(short_duel, capsys, statement, cause):
    short_duel(statement)
    status, scene = bench(capsys, "duel")
    assert status == 1
    assert [cause in fault for fault in scene["over_budget"]] == [True]


def test_p99_has_a_budget_of_its_own(short_duel, capsys):
    short_duel(p99_ms=1)
    assert bench(capsys, "duel")[1]["over_budget"][0].startswith("p99 is")


def test_the_heap_counts_what_is_kept(short_duel, capsys, monkeypatch):
    short_duel()
    before = bench(capsys, "duel")[1]["heap_kept_bytes"]
    monkeypatch.setattr(report, "HEAP_KEPT_BYTES", before + 1000)
    short_duel("if self.match.world.tick == 1: self.hoard = bytearray(9000); bytearray(50000)")
    scene = bench(capsys, "duel")[1]
    assert scene["heap_kept_bytes"] - before == pytest.approx(9000, abs=500)
    assert "bytes of heap" in scene["over_budget"][0]


@pytest.mark.parametrize(
    "statement",
    ["1 / 0", "assert isinstance(True, int), 'ZeroDivisionError'"],
    ids=["both", "wasm"],
)
def test_a_crash_on_either_interpreter_gives_its_traceback(short_duel, capsys, statement):
    short_duel(statement)
    assert main(["bench", "duel"]) == 1
    error = capsys.readouterr().err
    assert "crashed in the scene duel" in error and "ZeroDivisionError" in error
    assert "play.py" in error


def test_a_level_file_can_be_measured(capsys):
    _, scene = bench(capsys, "--level", BOARD_ROOT / "game/levels/campaign/01.txt")
    assert scene["name"] == "01" and scene["frames"] > 60


def test_an_unknown_scene_gets_the_list(capsys):
    assert main(["bench", "picnic"]) == 1
    assert "use stress, duel" in capsys.readouterr().err


def test_without_the_extra_the_message_says_how_to_get_it(monkeypatch, capsys):
    for name in ("report", "frames", "wasm"):
        monkeypatch.delitem(sys.modules, f"sim.bench.{name}")
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    assert main(["bench"]) == 1
    assert "[bench]" in capsys.readouterr().err


def test_names_are_counted_as_the_board_keeps_them():
    source = b"def one(two):\n    return two.three('four', 'longer than ten', f'<{five:2}>')\n"
    kept = {"one", "two", "three", "four", "five", "<{:2}>"}
    assert names_in({"game/six.py": source}) == kept | {"game/six.py", "game.six", "game", "six"}


def test_the_games_names_fit_the_table_and_one_too_many_costs_a_whole_piece():
    names = names_in(game_files(SCENES["duel"]))
    room = MOST_NAMES - new_names(names)
    assert room >= 0
    full = names | {f"name_{number}" for number in range(room)}
    assert table_bytes(full | {"another"}) - table_bytes(full) > 7000
