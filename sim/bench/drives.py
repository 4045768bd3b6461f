"""Drives that hold the game and a director, as source and as built."""

import re
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from game.origins import look_up
from sim.bench.garbage import allocating_as_the_board
from sim.bench.names import names_file
from sim.packing.drive import drive_files, read_sources
from sim.packing.layout import GAME_FOLDER, Files

GUEST = Path(__file__).parent / "guest"
# These run outside the build, on MicroPython alone.
METER_FILES = ("meter.py", "stand_ins.py", "reports.py")
DIRECTOR_BYTES = "The director takes"
# The module that code.py imports, for a scene.
SCENE_ENTRY = """
from sim.bench.guest.director import attach, match_of, run_frame
from sim.bench.guest.scene_director import SceneDirector
from sim.bench.guest.setups import arena, arsenal, leave_alone, mission, party, protect, trick
"""
# In a traceback.
PLACE = re.compile(r'File "([^"]+)", line (\d+)')
_LINE_TABLE = f"{GAME_FOLDER}/lines.bin"
_ENTRY = "bench"
_NAMES_FILE = "names.txt"
_CACHED_BUILDS = 4
# It goes before the real code.py. Asking for an attribute puts its name in the firmware's table.
_PROLOGUE = f"""\
import gc, sys
sys.path.insert(0, "/ricochet")
import game.launch
with open("/{_NAMES_FILE}") as names:
    for name in names:
        hasattr(None, name[:-1])
names = None
gc.collect()
before = gc.mem_free()
from {_ENTRY} import *
director = {{director}}
attach(director, {{mark}})
gc.collect()
print("{DIRECTOR_BYTES}", before - gc.mem_free())
sys.path.pop(0)
"""


def source_with(entry: str) -> Files:
    """code.py, the directors, and a module with this text for code.py to import."""
    guests = {f"sim/bench/guest/{path.name}": path.read_bytes() for path in GUEST.glob("*.py")}
    return {**guests, f"lib/{_ENTRY}.py": entry.encode(), "code.py": read_sources()["code.py"]}


def built_with(entry: str, changes: Mapping[str, bytes], corrected: bool = False) -> Files:
    """`changes` are other versions of the source's files. For `corrected`, see `garbage`."""
    return dict(_build(entry, frozenset(changes.items()), corrected))


@lru_cache(_CACHED_BUILDS)
def _build(entry: str, changes: frozenset[tuple[str, bytes]], corrected: bool) -> Files:
    sources = read_sources() | source_with(entry) | dict(changes)
    for path in sources:
        if corrected and path.startswith(("game/", "lib/")) and path.endswith(".py"):
            sources[path] = allocating_as_the_board(path, sources[path])
    return drive_files(sources, [_ENTRY])


def directed(drive: Files, director: str, mark: str, all_names: bool = True) -> Files:
    """The drive, with a code.py that first attaches a director. Both are given as expressions.

    With `all_names`, the table of names starts as full as if every screen had been opened.
    """
    prologue = _PROLOGUE.format(director=director, mark=mark).encode()
    names = names_file(drive) if all_names else b""
    return drive | {"code.py": prologue + drive["code.py"], _NAMES_FILE: names}


def with_source_lines(text: str, drive: Mapping[str, bytes]) -> str:
    """Puts the source's files and lines into a traceback."""
    table = BytesIO(drive.get(_LINE_TABLE, b""))

    def in_source(place: re.Match[str]) -> str:
        table.seek(0)
        file, _, line = look_up(table, place[1], int(place[2])).rpartition(":")
        return f'File "{file}", line {line}' if file else place[0]

    return PLACE.sub(in_source, text)
