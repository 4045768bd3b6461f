"""Each recipe of docs/extending.md, by itself, passes the linter and stays within the budgets.

These take minutes, so they run only with RICOCHET_ALL_RECIPES=1.
"""

import subprocess
import sys
from dataclasses import replace

import pytest

from sim.bench.catalogue import all_scenes, choose_scenes
from sim.bench.report import measure
from sim.bench.scenes import USUAL_SEED
from sim.paths import BOARD_ROOT
from tests.recipes import ARE_ALL_WANTED, RECIPES, changed_by

__test__ = ARE_ALL_WANTED
# This scene has the least heap.
FULLEST = "arcade"


@pytest.mark.parametrize("heading", RECIPES)
def test_the_fullest_scene_has_room_for_the_recipe(heading):
    changes = {path: text.encode() for path, text in changed_by(heading).items()}
    (scene,) = choose_scenes(all_scenes(USUAL_SEED, USUAL_SEED), [FULLEST])
    assert measure(replace(scene, changes=changes)).over_budget == []


@pytest.mark.parametrize("heading", RECIPES)
@pytest.mark.parametrize("check", ["check", "format --check"])
def test_the_recipe_passes_the_linter(heading, check):
    for path, text in changed_by(heading).items():
        if path.endswith(".py"):
            ruff = [sys.executable, "-P", "-m", "ruff", *check.split(), "--stdin-filename", path]
            # A new module is not on the disk, where ruff would look for it.
            ruff += ["--config", "lint.isort.known-first-party = ['game']"]
            done = subprocess.run(ruff, input=text, text=True, cwd=BOARD_ROOT, capture_output=True)
            assert not done.returncode, f"{path}\n{done.stdout}"
