from dataclasses import replace

from sim.bench.report import measure
from sim.bench.scenes import USUAL_SEED, scripted_scenes
from sim.packing.drive import read_sources

_PATH = "game/launch.py"
_BULK = (
    b"\n\ndef bulky(n):\n"
    + b"    n = [n, n, n, n, n, n, n, n, n, n]\n" * 1500
    + b"\nid(lambda: bulky)\n"
)


def test_a_scene_that_is_short_of_heap_names_what_takes_it():
    scene = next(one for one in scripted_scenes(USUAL_SEED) if one.name == "stress")
    scene = replace(scene, changes={**scene.changes, _PATH: read_sources()[_PATH] + _BULK})
    faults = "\n".join(measure(scene).over_budget)
    assert f"most in the modules {_PATH} " in faults
    assert "the largest functions and classes are bulky " in faults
