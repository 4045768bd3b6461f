"""A folder's order, and a file's keys, with only a little of either in the heap."""

import random
from io import BytesIO

import pytest

from game.rules.level_file import read_level_file
from tests.screens.level_kit import text_with


@pytest.mark.parametrize("seed", range(3))
def test_names_come_in_order_whatever_the_order_of_the_drive_and_of_the_asking(switched_on, seed):
    rng = random.Random(seed)
    names = {"".join(rng.choices("abXY0é", k=rng.randrange(1, 120))) for _ in range(90)}
    names = sorted(names, key=str.lower)
    files = {f"/levels/{name}": b"" for name in rng.sample(names, len(names))}
    module = switched_on(files=files, drawing=False).load("game.screens.levels.folder")
    folder = module.Folder("/levels", names[40])
    assert (folder.index, folder.count) == (40, len(names))
    for index in rng.sample(range(len(names)), 30):
        assert folder.name(index) == names[index]
    following = [module.level_after("/levels", name) for name in ["", *names]]
    assert following == [*names, ""]


def test_the_board_keeps_only_the_keys_that_it_uses():
    head = "".join(f"k{number}:v\n" for number in range(200)) + "name: Mine"
    data = text_with(("P", 3, 3), head=head)
    assert read_level_file(BytesIO(data), all_keys=False).keys == {"name": "Mine"}
    assert len(read_level_file(BytesIO(data)).keys) == 201
