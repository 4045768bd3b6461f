"""The recipes of docs/extending.md, all applied at once, stay within the budgets."""

from dataclasses import replace

import pytest

from sim.bench.catalogue import all_scenes, choose_scenes
from sim.bench.report import measure
from sim.bench.scenes import USUAL_SEED
from tests.test_extending import RECIPES, changed_by

CHANGES = {path: text.encode() for path, text in changed_by(*RECIPES).items()}
# These come nearest to a budget.
FULLEST = ["stress", "fullest-par", "arcade", "bastion"]


@pytest.mark.parametrize("name", FULLEST)
def test_the_fullest_scenes_have_room_for_every_recipe(name):
    (scene,) = choose_scenes(all_scenes(USUAL_SEED, USUAL_SEED), [name])
    assert measure(replace(scene, changes=CHANGES)).over_budget == []
