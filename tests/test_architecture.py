import ast
import re

import pytest

from sim.paths import board_files

SOURCES = {
    path: file
    for path, file in board_files().items()
    if path.endswith(".py") and "adafruit" not in path
}
PLAIN = {"__future__", "micropython", "array", "struct", "binascii"}
DRAWING = {"displayio", "vectorio", "bitmaptools", "io"}
PINS = {"board", "digitalio", "analogio", "keypad", "audioio", "neopixel_write", "microcontroller"}
ALLOWED = {
    "game/physics/": PLAIN | {"game.physics"},
    "game/rules/": PLAIN | {"game.physics", "game.rules"},
    "game/ai/": PLAIN | {"game.physics", "game.rules", "game.ai"},
    "game/modes/": PLAIN | {"game.physics", "game.rules", "game.ai", "game.modes"},
    "game/view/": PLAIN | DRAWING | {"game.physics", "game.rules", "game.view"},
    "game/save/": PLAIN | {"game.save", "handheld"},
}
# The board needs about 3.6 times a module's size in free heap to compile it.
MOST_MODULE_BYTES = 6500


def imports_of(node):
    """What a module imports when it runs, to the first two names for the game's own."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return set()
    names = []
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        names = [node.module]
    found = {".".join(name.split(".")[: 1 + name.startswith("game.")]) for name in names}
    return found.union(*map(imports_of, ast.iter_child_nodes(node)))


def imports_under(folder):
    trees = [
        ast.parse(file.read_bytes()) for path, file in SOURCES.items() if path.startswith(folder)
    ]
    assert trees
    return set().union(*map(imports_of, trees))


@pytest.mark.parametrize("folder", ALLOWED)
def test_imports_point_one_way(folder):
    assert imports_under(folder) <= ALLOWED[folder]


def test_only_the_handheld_package_touches_pins_and_it_knows_no_game():
    assert not imports_under("game/") & PINS
    assert not any(name.startswith("game") for name in imports_under("lib/"))


def test_nothing_on_the_handheld_imports_the_simulator():
    assert "sim" not in imports_under("")


def test_every_module_is_small_enough_to_compile_on_the_board():
    assert not [path for path, file in SOURCES.items() if file.stat().st_size > MOST_MODULE_BYTES]


def test_each_resident_module_comes_after_all_that_it_imports(handheld):
    machine = handheld(files={"code.py": ""})
    machine.run(1)
    for name in machine.load("game.power_on").RESIDENT.split():
        before = set(machine.modules)
        machine.load(f"game.{name}")
        new = {one for one in set(machine.modules) - before if one.startswith("game.")}
        assert new <= {f"game.{name}"}


def is_constant_object(node):
    """Whether the board's compiler puts this in a module's table of objects."""
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
        # Numbers, strings and `const` names.
        return bool(re.fullmatch(r"\((?:[-+ ,\dA-Z_]|'\w*')+\)", ast.unparse(node.value)))
    if isinstance(node, ast.Call):
        # A string that is too long to become a name.
        texts = [item.value for item in node.args if isinstance(item, ast.Constant)]
        return any(len(str(text)) > 10 for text in texts)
    return isinstance(node, ast.Constant) and isinstance(node.value, bytes | float)


def test_each_resident_module_has_a_constant_object(handheld):
    """Without one the board may keep, for good, whatever lies after the module's table."""
    machine = handheld()
    machine.run(1)
    resident = [name for name, one in machine.modules.items() if not hasattr(one, "__file__")]
    assert len(resident) > 30
    without = []
    for name in resident:
        stem = name.replace(".", "/").replace("handheld", "lib/handheld")
        file = SOURCES.get(f"{stem}.py") or SOURCES[f"{stem}/__init__.py"]
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        has_code = any(isinstance(node, ast.FunctionDef) for node in nodes)
        if has_code and not any(map(is_constant_object, nodes)):
            without.append(name)
    assert not without
