"""What the Python of a frame may take: no heap, and only the time that drawing leaves."""

import json
from dataclasses import replace
from functools import cache

import pytest

from sim.bench.estimate import FUEL_PER_MS
from sim.bench.frames import find_allocation, run_logic, run_picture
from sim.bench.guest.directors import arsenal
from sim.bench.scenes import FRAME_MS, SCENES, STRESS_P99_MS
from sim.machine import Machine
from sim.machine.trace import SHOT_NAMES, Tracer

# The least that must be left for drawing. `ricochet bench` counts what it really takes.
LEAST_DRAWING_MS = 1.0
STRESS_DRAWING_MS = 3.0


def play_of(scene):
    frames = run_logic(scene).frames
    return {frame: frames[frame] for frame in run_picture(scene, drawing=False).frames}


@cache
def played(name):
    return play_of(SCENES[name])


@pytest.mark.parametrize("name", SCENES)
def test_play_allocates_nothing(name):
    play = played(name)
    assert len(play) > SCENES[name].frames // 2
    allocated = sum(work.bytes_allocated for work in play.values())
    assert allocated == 0, find_allocation(SCENES[name], play)


@pytest.mark.parametrize("name", SCENES)
def test_the_python_of_every_frame_leaves_time_to_draw(name):
    most = max(work.fuel for work in played(name).values())
    assert most <= (FRAME_MS - LEAST_DRAWING_MS) * FUEL_PER_MS


def test_the_python_of_the_stress_scene_leaves_time_to_draw_it():
    fuel = sorted(work.fuel for work in played("stress").values())
    assert fuel[len(fuel) * 99 // 100] <= (STRESS_P99_MS - STRESS_DRAWING_MS) * FUEL_PER_MS


def test_the_weapons_scene_has_every_weapon_and_mines_kills_and_fire():
    scene, tracer, seen = SCENES["weapons"], Tracer(), set()
    with Machine.of(scene.scenario, drawing=False) as machine:
        for frame, buttons in enumerate(scene.buttons):
            if frame > 1:
                arsenal(machine.app, frame)
            machine.run(1, buttons)
            state = json.loads(tracer.line(frame, machine.app))
            seen |= {shell["kind"] for shell in state["shells"]}
            seen |= {event.get("kind", event["type"]) for event in state["events"]}
    # Only the campaign's enemies have rockets.
    shots = set(SHOT_NAMES) - {"rocket"}
    assert seen >= shots | {"lay", "blast", "kill", "alarm", "shield"}


TOY = """
import time

class App:
    def tick(self):
        count = len(self.buffer)
        {statement}

    def draw(self):
        pass

    def run(self):
        self.buffer = bytearray(4)
        while True:
            self.tick()
            time.sleep(len(self.buffer) / 1000)
"""


def toy_with(statement):
    files = {
        "code.py": b"from game.app import App\nApp().run()",
        "game/app.py": TOY.format(statement=statement).encode(),
    }
    scene = replace(SCENES["stress"], frames=5, files=files)
    return scene, dict(list(enumerate(run_logic(scene).frames))[2:])


@pytest.mark.parametrize(
    "statement",
    [
        "pair = count, count",
        "big = count << 28",
        "method = self.draw",
        "a, b, c = count, 1, 2",
        "self.buffer[1:3] = b'ab'",
    ],
)
def test_the_check_finds_an_allocation_and_its_line(statement):
    scene, play = toy_with(statement)
    assert all(work.bytes_allocated for work in play.values())
    assert find_allocation(scene, play) == "in tick 3 at game/app.py:7"


@pytest.mark.parametrize("statement", ["a, b = count, 1", "small = count << 27"])
def test_the_check_passes_what_the_board_does_without_the_heap(statement):
    assert not any(work.bytes_allocated for work in toy_with(statement)[1].values())


def test_fuel_follows_the_work_and_repeats_exactly():
    def fuel(turns):
        return toy_with(f"for _ in range({turns}): pass")[1][4].fuel

    assert fuel(1000) == fuel(1000)
    assert fuel(3000) - fuel(2000) == fuel(2000) - fuel(1000) > 0
