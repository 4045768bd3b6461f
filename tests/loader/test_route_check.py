"""The build refuses a route that would crash only later, once its code had been forgotten."""

import pytest

from sim.errors import UserError
from sim.packing.drive import drive_files, read_sources
from sim.packing.route_check import check_routes

RULES = "class Race:\n    def lap(self): pass\nclass Result:\n    def __init__(self): pass\n"
ROUTE = "def after(app, data: {}):\n    from game.screens.race.flow import after\n"


def with_race(routes, flow="", **others):
    files = {
        "modes/race": RULES,
        "screens/race/routes": routes,
        "screens/race/flow": flow,
        **{name.replace("__", "/"): text for name, text in others.items()},
    }
    return read_sources() | {f"game/{name}.py": text.encode() for name, text in files.items()}


def only_for_types(name):
    return f"if TYPE_CHECKING:\n    from game.modes.race import {name}\n"


def test_the_build_names_the_import_that_keeps_a_routes_data():
    with pytest.raises(UserError, match=r"race/routes.py:3: .* `from game.modes.race import Race`"):
        drive_files(with_race(only_for_types("Race") + ROUTE.format("list[Race] | None")))
    check_routes(with_race("from game.modes.race import Race\n" + ROUTE.format("Race")))


def test_data_without_methods_needs_no_import():
    check_routes(with_race(only_for_types("Result") + ROUTE.format("Result")))


def test_a_subclass_that_the_modes_screens_use_must_be_kept_too():
    sources = with_race(
        "from game.modes.race import Race\n" + ROUTE.format("Race"),
        "from game.modes import relay",
        modes__relay="from game.modes.race import Race\nclass Relay(Race):\n    def lap(self): 1",
    )
    with pytest.raises(UserError, match="`from game.modes.relay import Relay`"):
        check_routes(sources)


def test_another_modes_routes_need_a_door():
    with pytest.raises(UserError, match=r"race/flow.py:1: .*arcade.routes is not open"):
        check_routes(with_race(ROUTE.format("int"), "from game.screens.arcade import routes"))


def test_a_door_may_use_nothing_of_its_own_module():
    door = "def _door() -> Route[()]:\n    from game.screens.arcade.routes import menu\n"
    check_routes(with_race(ROUTE.format("int"), door + "    return menu"))
    with pytest.raises(UserError, match=r"race/flow.py:1: a door may only import one route"):
        check_routes(with_race(ROUTE.format("int"), door + "    return menu if EASY else None"))
