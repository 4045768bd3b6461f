"""Runs a scene's build on MicroPython and its source in the simulator, and counts each frame."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, pairwise

from PIL import Image

from sim.bench import drives
from sim.bench.guest.reports import HEAP_PAUSED, NEW_SCREEN
from sim.bench.names import table_bytes
from sim.bench.recorder import Scene
from sim.bench.tracer import Sample, Tracer
from sim.bench.wasm import Failure, Watcher, run_micropython
from sim.firmware.display import Refresh
from sim.packing.layout import CHECKSUMS_FILE, Files, checksums_of
from sim.packing.tracebacks import in_source_terms, lacks_lines, places_in

# At low addresses, pixels and bytecode often pass for pointers and keep garbage.
_BALLAST_BYTES = 17 << 20
_BALLAST = f"ballast = bytes({_BALLAST_BYTES})\n"
_MAIN = _BALLAST + "from meter import Meter\nMeter({}, {}).run({!r}, '/code.py')"
_SAMPLING_MAIN = _BALLAST + "from sampler import Sampler\nSampler().run({!r}, '/code.py')"
_NVM_FILE = "nvm.bin"
_NO_GAME = {"code.py": b"", _NVM_FILE: b""}
_NEVER = -1
_CALLS_SHOWN = 2


@dataclass(frozen=True)
class Work:
    """What the Python of one frame did."""

    # One of `guest.reports`.
    report: int
    fuel: int
    bytes_allocated: int
    light_writes: int
    notes_sounding: int
    pads_read: int


@dataclass
class Logic:
    frames: list[Work] = field(default_factory=list)
    # At the end: the heap without the table of names, and that table's names and their bytes.
    heap_bytes: int = 0
    names: int = 0
    letters: int = 0
    # How many samples of the heap had been taken by the end of each frame.
    samples_by_frame: list[int] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)


@dataclass
class Drawing:
    # For each frame.
    refreshes: list[list[Refresh]]
    last_picture: Image.Image


def run_logic(scene: Scene) -> Logic:
    """Raises `wasm.Failure` if the game does."""
    return _metered(scene)


def paused_heap_bytes(scene: Scene) -> int:
    """What the game keeps while it is paused, with the names of every screen."""
    return _kept_bytes(_metered(scene, last_report=HEAP_PAUSED), _meter_alone())


def paused_modules(scene: Scene) -> list[str]:
    """The chunks that are loaded while it is paused, by their names in `sys.modules`."""
    return _metered(scene, last_report=HEAP_PAUSED).modules


def run_sampled(scene: Scene) -> Iterator[tuple[int, list[Sample]]]:
    """Each frame's report, and its samples of what the game has in the heap."""
    drive = metered_drive(scene)
    logic, taken = _sampled(drive, scene.scenario.settings)
    # The meter holds the text of code.py while that runs, so the baseline has that text too.
    idle_code = f"mark({NEW_SCREEN})\nraise SystemExit\n".encode() + drive["code.py"]
    empty, (baseline,) = _sampled(_NO_GAME | {"code.py": idle_code}, {})
    offset = _kept_bytes(logic, empty) - baseline.live_bytes
    samples = (Sample(live + offset, largest) for live, largest in taken)
    for work, (start, end) in zip(
        logic.frames, pairwise([0, *logic.samples_by_frame]), strict=True
    ):
        yield work.report, list(islice(samples, end - start))


def _sampled(drive: Files, settings: dict[str, str]) -> tuple[Logic, list[Sample]]:
    tracer = Tracer()
    return _logic_of(run_build(drive, _SAMPLING_MAIN.format(settings), tracer)), tracer.samples


def _kept_bytes(logic: Logic, empty: Logic) -> int:
    """The meter's own heap comes off, and the board's table of names replaces this one."""
    names = table_bytes(logic.names - empty.names, logic.letters - empty.letters)
    return logic.heap_bytes - empty.heap_bytes + names


def find_allocation(scene: Scene, frame: int) -> str:
    """Runs up to a frame that allocates, locks the heap, and says where that frame fails."""
    places = places_in(_metered(scene, locked_frame=frame, has_all_lines=True).printed)
    in_game = [place for place in reversed(places) if place.startswith(("game/", "lib/handheld"))]
    return ", called from ".join(in_game[:_CALLS_SHOWN]) or "a place that MicroPython cannot name"


def run_drawing(scene: Scene) -> Drawing:
    """Raises `Crash` if the game does."""
    frames: list[list[Refresh]] = [[]]
    with scene.simulated("id") as machine:
        machine.display.on_refresh = lambda refresh: frames[-1].append(refresh)
        while not machine.halted:
            machine.run()
            frames.append([])
        return Drawing(frames, machine.picture())


def run_build(drive: Files, code: str, watch: Watcher | None = None) -> str:
    """What `code` prints on MicroPython, with the meter's files at hand."""
    files = {name: (drives.GUEST / name).read_bytes() for name in drives.METER_FILES}
    for path, content in drive.items():
        # MicroPython wants its own first byte.
        files[path] = b"M" + content[1:] if path.endswith(".mpy") else content
    if CHECKSUMS_FILE in files:
        files[CHECKSUMS_FILE] = checksums_of({p: files[p] for p in files if p.endswith(".mpy")})
    try:
        return in_source_terms(run_micropython(code, files | _listings(drive), watch), drive)
    except Failure as failure:
        raise Failure(in_source_terms(str(failure), drive)) from None


def _listings(drive: Files) -> Files:
    """For each folder, a file with a line for each entry. A folder's line ends with a slash."""
    entries: dict[str, set[str]] = defaultdict(set)
    for path in drive:
        *folders, name = path.lstrip("/").split("/")
        for depth, entry in enumerate([f"{folder}/" for folder in folders] + [name]):
            entries["/".join(folders[:depth])].add(f"{entry}\n")
    return {f"{folder}/.entries": "".join(sorted(entries[folder])).encode() for folder in entries}


def with_line_numbers(failure: Failure, scene: Scene) -> Failure:
    """Returns the failure of a build with all its line numbers, if that fails too."""
    try:
        if lacks_lines(str(failure)):
            _metered(scene, has_all_lines=True)
    except Failure as again:
        return again
    return failure


def _metered(
    scene: Scene, last_report: int = _NEVER, locked_frame: int = _NEVER, has_all_lines: bool = False
) -> Logic:
    code = _MAIN.format(last_report, locked_frame, scene.scenario.settings)
    return _logic_of(run_build(metered_drive(scene, has_all_lines=has_all_lines), code))


def metered_drive(
    scene: Scene, mark: str = "mark", corrected: bool = True, has_all_lines: bool = False
) -> Files:
    """All the files that the meter needs to run a scene."""
    own = scene.scenario.drive_files | {_NVM_FILE: scene.scenario.save}
    return scene.built_drive(mark, corrected, has_all_lines) | own


@cache
def _meter_alone() -> Logic:
    return _logic_of(run_build(_NO_GAME, _MAIN.format(_NEVER, _NEVER, {})))


def _logic_of(output: str) -> Logic:
    logic, samples = Logic(), 0
    for line in output.splitlines():
        match line.split():
            case ["frame", *numbers]:
                logic.frames.append(Work(*map(int, numbers)))
                logic.samples_by_frame.append(samples)
            case ["sample"]:
                samples += 1
            case ["heap", number]:
                logic.heap_bytes = int(number)
            case ["modules", *names]:
                logic.modules = names
            case ["qstr", "pool:", *_]:
                _, logic.names, logic.letters, total = map(int, re.findall(r"\d+", line))
                # This MicroPython's table has other pieces and entries than the board's.
                logic.heap_bytes -= total
            case _:
                logic.printed.append(line)
    return logic
