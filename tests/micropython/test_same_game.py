"""The build on MicroPython, with its 31-bit integers, must play as the source does on CPython."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from sim.bench.frames import metered_drive, run_build
from sim.bench.players import scripted
from sim.bench.recorder import Scene
from sim.bench.scenes import FULLEST_PATH, scripted_scenes
from sim.machine.scenario import Scenario
from sim.packing.drive import drive_files
from sim.packing.layout import EDITION_FILE
from sim.paths import BOARD_ROOT

SCENES = {scene.name: scene for scene in scripted_scenes(seed=7)}
WITNESS = {"witness.py": Path(__file__).with_name("witness.py").read_bytes()}
MARK = "__import__('witness').witness(match_of, director)"
RANGE = b"P........+..........\n....>.......%%......\n" + b"........#...o.......\n" * 12
PRACTICE = Scenario(start=FULLEST_PATH, seed=7, files={FULLEST_PATH: RANGE})
TWO_PEOPLE = "30 UP\n7 B\n2 SELECT\n20 B+UP\n2 A+B\n9 -\n2 SELECT+UP"
MATCHES = [
    replace(SCENES["weapons"], frames=4800),
    Scene("party", Scenario(seed=7), scripted(TWO_PEOPLE, "Party"), frames=2400),
    replace(SCENES["finale"], frames=1800),
    replace(SCENES["trick"], frames=1800),
    replace(SCENES["duel"], name="practice", scenario=PRACTICE),
    SCENES["arcade"],
    SCENES["ram"],
    SCENES["prism"],
]


def states(output):
    return [line for line in output.splitlines() if line.startswith("state")]


def states_of_source(scene):
    with scene.simulated(MARK, WITNESS, drawing=False) as machine:
        machine.run(10 * scene.frames)
        return states(machine.console)


def states_of_build(scene):
    drive = metered_drive(scene, MARK, corrected=False)
    code = f"from meter import Meter\nMeter().run({scene.scenario.settings}, '/code.py')"
    return states(run_build(drive | WITNESS, code))


@pytest.mark.parametrize("scene", MATCHES, ids=lambda scene: scene.name)
def test_a_long_match_goes_the_same_way(scene):
    expected = states_of_source(scene)
    assert len({state.split()[-1] for state in expected}) >= 5
    assert states_of_build(scene) == expected


def test_the_witness_sees_one_unit_of_difference_in_a_shells_speed():
    path = "game/rules/weapons.py"
    source = (BOARD_ROOT / path).read_bytes() + b"SHELL.speed += 1\n"
    scene = replace(SCENES["duel"], frames=130)
    assert states_of_source(replace(scene, changes={path: source})) != states_of_source(scene)


def test_the_same_source_gives_the_same_bytes_in_another_process():
    code = "from sim.packing.drive import *; print(drive_files()[EDITION_FILE].decode(), end='')"
    other = subprocess.check_output(
        [sys.executable, "-P", "-c", code], env=os.environ | {"PYTHONHASHSEED": "12345"}, text=True
    )
    assert other == drive_files()[EDITION_FILE].decode()
