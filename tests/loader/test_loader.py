"""What is in the heap on each screen. The simulator has the same `sys.modules` as the board."""

import pytest

from tests.screens.kit import fight, into, shoot, wait_for
from tests.screens.level_kit import choose, from_menu, open_list, put, text_with

PLAY = {"game.screens.play", "game.rules.world", "game.view.arena"}
TOYS = {"toy_a.py": "", "toy_b.py": "", "toy_c.py": ""}


@pytest.fixture
def toys(switched_on):
    """The machine, an importer for each toy module, and a function that says which are loaded."""
    machine = switched_on(files=TOYS, drawing=False)
    importers = [lambda name=name: machine.load(name.removesuffix(".py")) for name in TOYS]

    def loaded():
        return {name[-1]: module for name, module in machine.modules.items() if "toy_" in name}

    return machine, importers, loaded


def door_to(*importers):
    """A door that imports these, and whose route leaves a blank screen."""

    def door():
        for importer in importers:
            importer()
        return lambda app: None

    return door


def test_each_module_stays_for_its_own_span(toys):
    machine, (a, b, c), loaded = toys
    loader = machine.app.loader
    machine.app.open_mode(door_to(a))
    machine.run(1)
    loader.keep_for_screen(b)
    c()
    assert loaded().keys() == {"a", "b", "c"}
    loader.make_room()
    assert loaded().keys() == {"a", "b"}
    loader.forget_screen()
    assert loaded().keys() == {"a"} and machine.modules.keys() >= PLAY
    loader.forget_mode()
    assert not loaded() and not PLAY & machine.modules.keys()


def test_a_mode_takes_the_place_of_the_last(toys):
    machine, (a, b, _), loaded = toys
    for door in (door_to(a), door_to(b)):
        machine.app.open_mode(door)
        machine.run(1)
    assert loaded().keys() == {"b"}


def test_a_module_that_fails_to_load_leaves_the_loader_usable(toys):
    machine, (a, _, _), loaded = toys

    def too_large():
        a()
        raise MemoryError

    with pytest.raises(MemoryError):
        machine.app.loader.keep_for_screen(too_large)
    machine.app.loader.forget_screen()
    assert not loaded()


def test_the_list_and_the_editor_go_without_play_even_after_a_try(handheld):
    machine = open_list(handheld(drawing=False))
    assert not PLAY & machine.modules.keys()
    choose(machine, "New level")
    put(machine, ("P", 3, 3))
    from_menu(machine, "Try it")
    assert machine.modules.keys() >= PLAY
    machine.tap("START")
    assert machine.app.screen.name == "editor" and not PLAY & machine.modules.keys()


@pytest.mark.parametrize("mode", ["Arcade", "Duel", "Campaign", "Trick shot"])
def test_a_round_has_no_code_for_pages_or_saving_in_the_heap(switched_on, mode):
    machine = switched_on(*into(mode), "A", drawing=False)
    assert fight(machine)
    assert not {"game.screens.page", "game.save.store"} & machine.modules.keys()


def test_play_is_loaded_once_for_a_whole_pack(handheld):
    level = text_with(("P", 3, 3), ("x", 9, 9))
    files = {"/levels/pack/1.txt": level, "/levels/pack/2.txt": level}
    machine = open_list(handheld(files=files, drawing=False))
    choose(machine, "pack")
    choose(machine, "Continue")
    play = machine.modules["game.screens.play"]
    shoot(machine, *fight(machine).world.targets)
    wait_for(machine, "result")
    machine.tap("A")
    assert machine.app.screen.name == "mission" and machine.modules["game.screens.play"] is play


def test_the_drivers_are_loaded_only_for_a_match_that_has_some_and_then_stay(switched_on):
    people = switched_on(start="maze", tanks="human,human", pads=1, drawing=False)
    assert "game.ai.driver" not in people.modules
    duel = switched_on(start="maze", tanks="human,easy", drawing=False)
    driver = duel.modules["game.ai.driver"]
    duel.app.reopen()
    duel.run(1)
    assert duel.app.screen.match.round == 2 and duel.modules["game.ai.driver"] is driver
