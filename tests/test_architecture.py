"""Which modules may know which. Imports inside functions count as much as those at the top."""

import ast
from array import array
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter

import pytest

from sim.machine.trace import match_of
from sim.paths import BOARD_ROOT

PLAIN = {"__future__", "typing", "micropython", "array", "struct", "binascii"}
DRAWING = {"displayio", "vectorio", "bitmaptools", "_stage"}
PINS = {"board", "digitalio", "analogio", "keypad", "audioio", "neopixel_write", "microcontroller"}
RULES = PLAIN | {"game.physics", "game.rules"}
MODES = RULES | {"game.ai", "game.assets", "game.modes"}
VIEW = RULES | DRAWING | {"game.modes", "game.assets", "game.view", "handheld"}
ALLOWED = {
    "game.physics": PLAIN | {"game.physics"},
    "game.rules": RULES,
    "game.ai": RULES | {"game.ai"},
    "game.modes": MODES,
    "game.assets": RULES | {"game.assets"},
    "game.view": VIEW,
    "game.ui": VIEW | {"game.ui", "game.save", "adafruit_display_text"},
    "game.save": RULES | {"game.save", "game.modes", "handheld"},
}


def read_modules():
    files = [BOARD_ROOT / "boot.py", BOARD_ROOT / "code.py"]
    files += [
        file for folder in ("game", "lib", "sim") for file in BOARD_ROOT.glob(f"{folder}/**/*.py")
    ]
    trees = {}
    for file in files:
        name = ".".join(file.relative_to(BOARD_ROOT).with_suffix("").parts)
        trees[name.removeprefix("lib.").removesuffix(".__init__")] = ast.parse(file.read_bytes())
    return trees


TREES = read_modules()


def imports_of(node):
    """What may be imported when it runs, which leaves out what only the type checker reads."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return set()
    if isinstance(node, ast.Import):
        return {alias.name for alias in node.names}
    if isinstance(node, ast.ImportFrom):
        assert not node.level, "a relative import would escape these tests"
        names = (f"{node.module}.{alias.name}" for alias in node.names)
        return {name if name in TREES else node.module for name in names}
    return set().union(*map(imports_of, ast.iter_child_nodes(node)))


IMPORTS = {name: imports_of(tree) for name, tree in TREES.items()}


def part_of(name):
    """Such as game.rules, sim.cli or displayio."""
    return ".".join(name.split(".")[: 2 if name.startswith(("game.", "sim.")) else 1])


def modules_in(package):
    found = [name for name in IMPORTS if f"{name}.".startswith(f"{package}.")]
    assert found
    return found


def parts_used_by(*packages):
    modules = [name for package in packages for name in modules_in(package)]
    return {part_of(used) for name in modules for used in IMPORTS[name]}


def cycle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return " <- ".join(error.args[1])
    return None


def test_an_import_in_a_function_is_seen_and_can_close_a_cycle():
    used = imports_of(ast.parse("def late():\n    from game.rules import events, nothing"))
    assert used == {"game.rules.events", "game.rules"}
    assert cycle_in({"game.late": used, "game.rules.events": {"game.late"}})


@pytest.mark.parametrize("package", ALLOWED)
def test_imports_point_one_way(package):
    assert parts_used_by(package) - ALLOWED[package] == set()


def test_only_the_handheld_package_touches_pins_and_it_knows_no_game():
    assert not parts_used_by("game") & PINS
    assert not [part for part in parts_used_by("handheld") if part.startswith("game")]


def test_nothing_on_the_handheld_imports_the_simulator():
    parts = parts_used_by("game", "handheld", "boot", "code")
    assert not [part for part in parts if part.partition(".")[0] == "sim"]


def test_one_module_knows_the_firmwares_private_renderer():
    assert [name for name, used in IMPORTS.items() if "_stage" in used] == ["game.view.stage"]


ROUTES = [name for name in IMPORTS if name.endswith(".routes")]


def test_no_modules_import_each_other_except_by_way_of_routes():
    assert cycle_in(IMPORTS | dict.fromkeys([*ROUTES, "game.loader.resident"], ())) is None


@pytest.mark.parametrize("name", sorted(set(modules_in("game.screens")) - set(ROUTES)))
def test_a_screen_leaves_the_heap_to_its_routes_and_doors(name):
    functions = [node for node in ast.walk(TREES[name]) if isinstance(node, ast.FunctionDef)]
    no_doors = [one for one in functions if not ast.unparse(one.returns).startswith("Route[")]
    assert not set().union(*map(imports_of, no_doors))
    assert not IMPORTS[name] & {"gc", "sys"}
    attributes = {node.attr for node in ast.walk(TREES[name]) if isinstance(node, ast.Attribute)}
    assert "loader" not in attributes


def test_no_folders_of_the_simulator_import_each_other():
    folders = {part_of(name) for name in modules_in("sim")} - {"sim"}
    assert cycle_in({folder: parts_used_by(folder) - {folder} for folder in folders}) is None


def everything_in(thing, seen):
    """All the plain values that can be reached from it."""
    if isinstance(thing, int | str | bytes | bytearray | array | None):
        return [repr(thing)]
    if id(thing) in seen:
        return []
    seen.add(id(thing))
    parts = getattr(thing, "__dict__", thing)
    parts = parts.values() if isinstance(parts, dict) else parts
    if isinstance(parts, Collection):
        return [value for part in parts for value in everything_in(part, seen)]
    return []


@pytest.mark.parametrize(("start", "tanks"), [("stress", ""), ("arcade", "hard")])
def test_the_view_never_changes_the_match(switched_on, start, tanks):
    machine = switched_on(start=start, tanks=tanks)
    for _ in range(40):
        machine.run(13, "UP+LEFT+A")
        if match := match_of(machine.app):
            before = everything_in(match, set())
            machine.app.screen.scene.announcer.announce()
            machine.app.screen.scene.draw()
            assert everything_in(match, set()) == before and len(before) > 500
