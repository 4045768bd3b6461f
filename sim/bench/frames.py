"""Runs a scene on MicroPython and in the simulator, and counts what each frame does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sim.bench.garbage import allocating_as_the_board
from sim.bench.names import names_in, table_bytes
from sim.bench.scenes import Scene
from sim.bench.wasm import run_micropython
from sim.firmware.display import Refresh
from sim.machine import Machine
from sim.machine.trace import match_of
from sim.paths import board_files

_GUEST = Path(__file__).parent / "guest"
# What the firmware's own objects take beyond their stand-ins, fitted to an emulated board.
_FIRMWARE_BYTES = 1200
_MAIN = """
from meter import Meter
from directors import {director}
with open("/buttons", "rb") as file:
    meter = Meter(file.read({frames}), {director})
meter.run({settings!r}, {lock_heap})
"""


@dataclass(frozen=True)
class Work:
    """What the Python of one frame did."""

    fuel: int
    bytes_allocated: int
    tones: int
    light_writes: int
    notes_sounding: int


@dataclass
class Logic:
    frames: list[Work] = field(default_factory=list)
    heap_bytes: int = 0
    printed: list[str] = field(default_factory=list)


@dataclass
class Picture:
    """The refreshes of each frame of play, by the frame's number."""

    frames: dict[int, list[Refresh]] = field(default_factory=dict)
    printed: list[str] = field(default_factory=list)


def run_logic(scene: Scene) -> Logic:
    """Raises `wasm.Failure` if the game does."""
    logic = _metered(scene, scene.frames)
    # With no frames to run, the heap holds the meter and the stand-ins alone.
    logic.heap_bytes -= _metered(scene, 0).heap_bytes + scene.frames
    logic.heap_bytes += _FIRMWARE_BYTES + table_bytes(names_in(game_files(scene)))
    return logic


def game_files(scene: Scene) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in board_files().items()} | scene.files


def find_allocation(scene: Scene, play: Mapping[int, Work]) -> str:
    """Runs up to a frame that allocates, locks the heap, and says where that frame fails."""
    guilty = [frame for frame, work in play.items() if work.bytes_allocated]
    # A tone makes a float, which would fail first though it costs the board nothing.
    quiet = [frame for frame in guilty if frame > 1 and not play[frame].tones]
    places = []
    if quiet:
        printed = "\n".join(_metered(scene, quiet[0] + 1, lock_heap=True).printed)
        places = re.findall(r'File "/*((?:game|lib)/[^"]+)", line (\d+)', printed)
    when = f"in tick {(quiet or guilty)[0] + 1}"
    calls = ", called from ".join(f"{file}:{line}" for file, line in places[:-3:-1])
    return f"{when} at {calls}" if calls else when


def run_picture(scene: Scene, drawing: bool = True) -> Picture:
    """Play is every frame in which a round moves on, up to the first menu. Raises `Crash`."""
    picture = Picture()
    refreshes: list[Refresh] = []
    before: tuple[object, int] | None = None
    settings = scene.scenario.settings
    with Machine(settings=settings, files=_extra_files(scene), drawing=drawing) as machine:
        machine.display.on_refresh = refreshes.append
        direct = getattr(machine.load("directors"), scene.director)
        for frame, buttons in enumerate(scene.buttons):
            if frame > 1:
                direct(machine.app, frame)
            machine.run(1, buttons)
            match = match_of(machine.app)
            if not match:
                break
            if before == (match.world, match.world.tick - 1):
                picture.frames[frame] = refreshes.copy()
            before = match.world, match.world.tick
            refreshes.clear()
        picture.printed = machine.console.splitlines()
    return picture


def _extra_files(scene: Scene) -> dict[str, bytes]:
    guests = {path.name: path.read_bytes() for path in _GUEST.glob("[a-z]*.py")}
    return {**guests, "buttons": scene.buttons, **scene.scenario.files, **scene.files}


def _metered(scene: Scene, frames: int, lock_heap: bool = False) -> Logic:
    files = game_files(scene) | _extra_files(scene)
    files |= {name: allocating_as_the_board(files[name]) for name in files if name.endswith(".py")}
    settings = scene.scenario.settings
    code = _MAIN.format(
        director=scene.director, frames=frames, settings=settings, lock_heap=lock_heap
    )
    logic = Logic()
    for line in run_micropython(code, files).splitlines():
        match line.split():
            case ["frame", *numbers]:
                logic.frames.append(Work(*map(int, numbers)))
            case ["heap", number]:
                logic.heap_bytes = int(number)
            case ["qstr", "pool:", *_, total]:
                # This build has other names built in, so its own table is left out.
                logic.heap_bytes -= int(total.partition("=")[2])
            case _:
                logic.printed.append(line)
    return logic
