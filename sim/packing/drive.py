"""The files that go on the handheld's drive."""

import ast
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from importlib.util import find_spec

from sim.compiler.back.writing import Output
from sim.compiler.driver import compile_program
from sim.errors import UserError
from sim.packing.assets import pack_assets
from sim.packing.firmware_names import firmware_names
from sim.packing.layout import (
    CHECKSUMS_FILE,
    EDITION_FILE,
    ENTRY_POINTS,
    GAME_FOLDER,
    PACK_FILE,
    PREFLIGHT_SOURCE,
    Files,
    checksums_of,
    edition_of,
)
from sim.packing.named_art import check_named_art
from sim.packing.route_check import check_routes
from sim.paths import BOARD_ROOT, TEXT_LIBRARY, library_files, source_files

# boot.py and code.py import these modules.
_ENTRY_MODULES = ("game.launch", "game.power_up")
_LIBRARY_HEADING = b"\n\nWhat the game has of adafruit_display_text has its own licence:\n\n"
_NO_COMPILER = (
    "building for the handheld needs mpy-cross. On Windows on Arm, use the x64 build of Python and "
    "run `pip install .[flash]` in the source folder, or install a zip that was made on another PC."
)


def read_sources() -> Files:
    return {path: file.read_bytes() for path, file in source_files().items()}


def drive_files(
    sources: Mapping[str, bytes] | None = None,
    entries: Sequence[str] = (),
    has_all_lines: bool = False,
) -> Files:
    """Builds the game from `sources`, or else from its source as that is now.

    `entries` are more modules for outside code to import. Raises UserError, with file and line.
    Only with `has_all_lines` does a fault in play give its line, which takes 3 KB of heap.
    """
    sources = read_sources() if sources is None else sources
    files = {path: sources[path] for path in ENTRY_POINTS}
    files[f"{GAME_FOLDER}/{PREFLIGHT_SOURCE}"] = sources[PREFLIGHT_SOURCE]
    built = compile_game(sources, entries, has_all_lines=has_all_lines).files
    check_named_art(sources)
    check_routes(sources)
    needed = {f"{GAME_FOLDER}/{path}": content for path, content in built.items()}
    needed[PACK_FILE] = pack_assets(sources)
    files |= needed | {CHECKSUMS_FILE: checksums_of(needed)}
    own_licence = (BOARD_ROOT / "LICENSE").read_bytes()
    files[f"{GAME_FOLDER}/LICENSE.txt"] = own_licence + _LIBRARY_HEADING + _library_licence()
    return files | {EDITION_FILE: edition_of(files)}


def compile_game(
    sources: Mapping[str, bytes],
    entries: Sequence[str] = (),
    inspected_names: frozenset[str] = frozenset(),
    has_all_lines: bool = False,
) -> Output:
    """Compiles the Python among the `sources`."""
    if not find_spec("mpy_cross"):
        raise UserError(_NO_COMPILER)
    paths = [path for path in sources if path.endswith(".py") and path not in ENTRY_POINTS]
    modules = tuple((path, sources[path]) for path in paths)
    return _compile(modules, tuple(entries), inspected_names, has_all_lines)


# Under --watch, a save of art or sound leaves the program as it was.
@lru_cache(1)
def _compile(
    sources: tuple[tuple[str, bytes], ...],
    extensions: tuple[str, ...],
    inspected_names: frozenset[str],
    has_all_lines: bool,
) -> Output:
    modules = dict(sources)
    for path, file in library_files().items():
        modules[f"lib/{path}"] = _functions_in(file.read_bytes())
    return compile_program(
        modules,
        _ENTRY_MODULES,
        extensions,
        firmware_names(),
        f"/{GAME_FOLDER}",
        inspected_names,
        has_all_lines,
    )


@cache
def _functions_in(library: bytes) -> bytes:
    """Keeps only the library's functions, at their own line numbers.

    The rest is for labels, whose names would take heap for good.
    """
    lines = library.splitlines(keepends=True)
    kept = [b"\n"] * len(lines)
    for node in ast.parse(library).body:
        if isinstance(node, ast.FunctionDef):
            kept[node.lineno - 1 : node.end_lineno] = lines[node.lineno - 1 : node.end_lineno]
    return b"".join(kept)


def _library_licence() -> bytes:
    for file in distribution(TEXT_LIBRARY).files or ():
        if file.name == "LICENSE":
            return file.read_binary()
    raise UserError(f"{TEXT_LIBRARY} is installed without its licence. Reinstall it with pip.")
