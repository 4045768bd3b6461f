"""Drives that hold the game and the director, as source and as built."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from sim.bench.garbage import allocating_as_the_board
from sim.compiler.back.writing import Output
from sim.errors import UserError
from sim.packing.drive import compile_game, drive_files, read_sources
from sim.packing.layout import Files

GUEST = Path(__file__).parent / "guest"
# These run outside the build, on MicroPython alone.
METER_FILES = ("meter.py", "sampler.py", "stand_ins.py", "socket_bus.py", "reports.py")
HEAP_IN_USE = "The heap in use is"
# The module that code.py imports the director from.
_ENTRY = "bench"
_ENTRY_SOURCE = b"from sim.bench.guest.director import Director, attach, match_of, run_frame\n"
_TURNS_FILE = "/turns.bin"
_CACHED_BUILDS = 4
# The director comes in just before this line of code.py, so all else there runs as it really does.
_LAUNCH = b"\n    launch()\n"
_ATTACH = f"""
    from {_ENTRY} import *
    director = Director({{path!r}})
    attach(director, {{mark}})"""
_PRINT_HEAP = f"""
    import gc
    gc.collect()
    print("{HEAP_IN_USE}", gc.mem_alloc())
""".encode()


def director_source() -> Files:
    """code.py, the director, and the module that code.py imports it from."""
    guests = {f"sim/bench/guest/{path.name}": path.read_bytes() for path in GUEST.glob("*.py")}
    return {**guests, f"lib/{_ENTRY}.py": _ENTRY_SOURCE, "code.py": read_sources()["code.py"]}


def built(
    changes: Mapping[str, bytes], corrected: bool = False, has_all_lines: bool = False
) -> Files:
    """`changes` are other versions of the source's files. For `corrected`, see `garbage`."""
    return dict(_build(frozenset(changes.items()), corrected, has_all_lines))


def compiled(changes: Mapping[str, bytes]) -> Output:
    """What the compiler makes of the game and the director."""
    return compile_game(read_sources() | director_source() | dict(changes), [_ENTRY])


@lru_cache(_CACHED_BUILDS)
def _build(changes: frozenset[tuple[str, bytes]], corrected: bool, has_all_lines: bool) -> Files:
    sources = read_sources() | director_source() | dict(changes)
    for path in sources:
        if corrected and path.startswith(("game/", "lib/")) and path.endswith(".py"):
            sources[path] = allocating_as_the_board(path, sources[path])
    return drive_files(sources, [_ENTRY], has_all_lines)


def directed(drive: Files, mark: str, turns: bytes | None) -> Files:
    """The drive, with a code.py that attaches the director. `mark` is an expression."""
    attach = _ATTACH.format(path="" if turns is None else _TURNS_FILE, mark=mark).encode()
    return _with_launch(drive, attach + _LAUNCH) | {_TURNS_FILE[1:]: turns or b""}


def _with_launch(drive: Files, lines: bytes) -> Files:
    """These lines take the place of the call that starts the game."""
    if _LAUNCH not in drive["code.py"]:
        raise UserError("the director needs a code.py that ends by calling launch()")
    return drive | {"code.py": drive["code.py"].replace(_LAUNCH, lines)}


def with_and_without_director(drive: Files, changes: Mapping[str, bytes]) -> tuple[Files, Files]:
    """Two drives that only import the game and print the heap in use, the first from `drive`.

    The second is a build of its own, since the director also adds to the game's names.
    """
    return _with_launch(drive, _PRINT_HEAP), _with_launch(undirected(changes), _PRINT_HEAP)


def undirected(changes: Mapping[str, bytes]) -> Files:
    return dict(_build_undirected(frozenset(changes.items())))


@lru_cache(_CACHED_BUILDS)
def _build_undirected(changes: frozenset[tuple[str, bytes]]) -> Files:
    return drive_files(read_sources() | dict(changes))
