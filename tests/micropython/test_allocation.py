"""Play takes nothing from the heap, so it never has to wait for a collection."""

import json
from dataclasses import replace

import pytest

from game.rules.weapons import ITEMS
from sim.bench.frames import run_logic
from sim.bench.guest.reports import PLAYED
from sim.bench.report import allocations
from sim.bench.scenes import scripted_scenes
from sim.machine.trace import Tracer

# Another seed than the benchmark's, for more of the game's paths.
SCENES = {scene.name: scene for scene in scripted_scenes(seed=2)}


@pytest.mark.parametrize("name", SCENES)
def test_play_allocates_nothing(name):
    scene = SCENES[name]
    frames = enumerate(run_logic(scene).frames)
    play = {number: work for number, work in frames if work.report == PLAYED}
    assert len(play) >= 300
    assert list(allocations(scene, play)) == []


def test_the_weapons_scene_has_every_weapon_and_mines_kills_and_fire():
    tracer, seen = Tracer(), set()
    (scene,) = (scene for scene in scripted_scenes() if scene.name == "weapons")
    with scene.simulated("id", drawing=False) as machine:
        while not machine.halted:
            machine.run()
            state = json.loads(tracer.line(machine.tick, machine.app))
            seen |= {event.get("kind", event["type"]) for event in state["events"]}
    shots = {item.shot.name for item in ITEMS if item.shot}
    assert seen >= shots | {"lay", "blast", "kill", "alarm", "shield"}


def test_a_scene_stays_in_play_when_its_boss_is_beaten():
    scene = replace(SCENES["bastion"], frames=10_000)
    with scene.simulated("id", drawing=False) as machine:
        machine.run(scene.frames)
        assert machine.halted and not machine.app.screen.match.boss.alive
