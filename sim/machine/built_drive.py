"""The simulated drive's files when it runs the Python that the compiler has made of the game."""

import ast
from pathlib import Path

from sim.machine.drive import Content
from sim.packing.drive import compile_game, read_sources
from sim.packing.layout import GAME_FOLDER, PREFLIGHT_SOURCE

_SIMULATOR = Path(__file__).resolve().parents[1]
# These modules look into the running game, for the trace, the overlay and the mouse.
_INSPECTORS = (
    "machine/trace.py",
    "frontend/cursors.py",
    "frontend/pausing.py",
    "frontend/prompts.py",
    "frontend/screen_input.py",
)
# `Machine` itself calls these methods of the app.
_APP_METHODS = ("tick", "draw", "save_before_stopping")


def built_files(app_module: str) -> dict[str, Content | None]:
    """Returns the compiled files. code.py looks in their folder first, as on the board.

    The `app_module` offers the class `App`.
    """
    sources = read_sources()
    extension = {f"lib/{app_module}.py": b"from game.app import App\n"}
    output = compile_game(sources | extension, [app_module], _inspected_names())
    files: dict[str, Content | None] = {
        f"{GAME_FOLDER}/{path}": text for path, text in output.text.items()
    }
    return files | {f"{GAME_FOLDER}/{PREFLIGHT_SOURCE}": sources[PREFLIGHT_SOURCE]}


def _inspected_names() -> frozenset[str]:
    names = set(_APP_METHODS)
    for path in _INSPECTORS:
        for node in ast.walk(ast.parse((_SIMULATOR / path).read_bytes())):
            match node:
                case ast.Attribute(_, name) | ast.Call(
                    ast.Name(), [_, ast.Constant(str(name)), *_]
                ):
                    names.add(name)
    return frozenset(names)
