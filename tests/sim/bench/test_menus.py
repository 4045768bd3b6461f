"""The estimate of how full the heap gets in the list of levels and in the editor."""

from dataclasses import replace

import pytest

from handheld import keys
from sim.bench import menus
from sim.bench.budgets import MAX_MENU_ALLOCATION_BYTES
from sim.bench.players import open_mode, point_at, press_on, tap
from sim.bench.saves import FULLEST_LEVEL
from sim.bench.tracer import Tracer
from sim.bench.walks import files_scene
from sim.bench.wasm import run_micropython
from sim.machine.scenario import Scenario
from sim.paths import BOARD_ROOT

READER = "game/rules/level_file.py"
PROGRAM = """
import time
def large_frame():
    a = b = c = d = e = f = g = h = i = j = k = l = m = 0
    held = [bytearray(3000) for _ in range(10)]
    time.ticks_us()
time.ticks_us()
bytearray(50000)
large_frame()
time.ticks_us()
"""
# The table is laid out as a module's is: two words of names, and then the constants.
MODULE_PROGRAM = """
import time
from array import array
from uctypes import addressof
def make_module(slot, depth=9):
    if depth:  # The tracer wipes what deep calls leave on the stack.
        return make_module(slot, depth - 1)
    table = array("I", [0] * 8)
    table[slot] = id(bytearray(30000))
    return array("I", [0, 0, addressof(table), addressof(table) + 8])
time.ticks_us()
module = make_module({})
time.ticks_us()
"""


@pytest.mark.parametrize(("slot", "kept_bytes"), [(1, 0), (2, 30_000)])
def test_the_tracer_follows_a_modules_constants_and_not_its_names(slot, kept_bytes):
    tracer = Tracer()
    run_micropython(MODULE_PROGRAM.format(slot), {}, tracer)
    before, after = tracer.samples
    assert after.live_bytes - before.live_bytes == pytest.approx(kept_bytes, abs=1000)


def test_the_tracer_counts_what_a_running_call_holds_and_not_the_garbage():
    tracer = Tracer()
    run_micropython(PROGRAM, {}, tracer)
    before, during, after = tracer.samples
    assert during.live_bytes - before.live_bytes == pytest.approx(30_000, abs=1000)
    assert during.largest_allocation_bytes == 50_000
    assert after.live_bytes == pytest.approx(before.live_bytes, abs=200)


def edit_the_file(seat):
    yield from open_mode(seat, "Levels")
    yield from point_at(seat, "The fullest")
    yield from press_on(seat, keys.SELECT)
    yield from tap(keys.A)


def test_a_reader_that_is_wasteful_for_a_moment_is_over_the_budgets(monkeypatch):
    scene = files_scene(1)
    one_file = Scenario(seed=1, files={"/levels/a.txt": FULLEST_LEVEL})
    scene = replace(scene, scenario=one_file, player=edit_the_file)
    usual, _ = menus.measure_menus(scene)
    assert usual.largest_allocation_bytes <= MAX_MENU_ALLOCATION_BYTES

    monkeypatch.setattr(menus, "MIN_MENU_FREE_BYTES", usual.min_free_bytes - 1000)
    source = (BOARD_ROOT / READER).read_text()
    anchor = "    return found\n"
    waste = "    found.key_lines = [found.key_lines] * 5000\n"
    wasteful = source.replace(anchor, waste + anchor)
    report, _ = menus.measure_menus(replace(scene, changes={READER: wasteful.encode()}))
    assert report.screen == "levellist"
    assert usual.min_free_bytes - report.min_free_bytes == pytest.approx(20_000, abs=5000)
    assert ["are free" in fault for fault in report.over_budget] == [True, False]
    assert "in one piece" in report.over_budget[1]
