"""One run of the emulated board, from power-on."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO

from PIL import Image

from game.physics.units import SECOND
from game.save.store import SAVE_FILE
from sim.board_model.drive_image import read_file, with_scenario, write_image
from sim.board_model.firmware import read_firmware
from sim.board_model.records import (
    CPU_HZ,
    changes_of,
    frame_of,
    mark_of,
    profile_of,
    read_records,
    seconds_of,
    times_of,
)
from sim.board_model.run import HeapSample, Run
from sim.board_model.tools import compiled_model, what_is_missing
from sim.errors import UserError
from sim.firmware.boards import BOARDS, PLUG
from sim.firmware.display import picture_of
from sim.firmware.memory import ERASED, NVM_BYTES
from sim.machine.saves import newest_of
from sim.machine.scenario import Scenario
from sim.machine.script import Script
from sim.packing.drive import drive_files

MAX_RUN_SECONDS = 24 * 3600
# How long a run that lasts as long as its script waits for the first sleep.
_MAX_LOAD_SECONDS = 60
_TRACEBACK = "Traceback (most recent call last)"
_NEVER = (1 << 64) - 1

# A line of setup.txt: a word, an address or a time in cycles, and the buttons.
_Line = tuple[str, int, int]


def emulate(
    firmware: Path,
    scenario: Scenario,
    script: Script | None = None,
    seconds: float | None = None,
    *,
    shots: Iterable[float] = (),
    drive: Mapping[str, bytes] | bytes | None = None,
    less_heap_bytes: int = 0,
    stops_at_traceback: bool = False,
    cuts_power: bool = False,
    profile: bool = False,
    profile_from: float | None = None,
    echo: IO[str] | None = None,
) -> Run:
    """Runs the game, or the files of `drive`, for `seconds` or else for as long as the script.

    Seconds count from the start of code.py. The script starts once the program has loaded, and
    so does a profile unless `profile_from` says otherwise. A negative `less_heap_bytes` adds heap.
    `drive` may also be a whole image, which the scenario does not change.
    """
    if missing := what_is_missing():
        raise UserError(missing)
    board = BOARDS[scenario.board]
    if board.has_stick:
        raise UserError(f"the emulator has no {board.title}; choose one of the badges")
    build = read_firmware(firmware)
    shot_times = sorted(set(shots))
    setup = [
        *((probe, address, 0) for probe, address in build.probes),
        *_timetable(script or Script(), seconds, shot_times),
        ("accelerometer", board.accelerometer_address or 0, 0),
        ("pads", 0, sum(PLUG[: scenario.pads])),
    ]
    if stops_at_traceback:
        setup.append(("stop_at_exception", 1, 0))
    if cuts_power:
        setup.append(("cuts", 1, 0))
    if profile:
        setup.append(
            ("profile_play" if profile_from is None else "profile", _cycles(profile_from or 0), 0)
        )
    files = drive_files() if drive is None else drive
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if isinstance(files, bytes):
            (folder / "drive.bin").write_bytes(files)
        else:
            write_image(with_scenario(files, scenario), folder / "drive.bin")
        image = build.image_with_more_ram(-less_heap_bytes)
        (folder / "flash.bin").write_bytes(image + scenario.save.ljust(NVM_BYTES, ERASED))
        (folder / "setup.txt").write_text("\n".join(" ".join(map(str, line)) for line in setup))
        records, console = read_records(compiled_model(), folder, echo)
        cuts = records["cut"]
        if (records["end"][0]["reason"], records["end"][0]["time"]) == ("reset", 0):
            # boot.py may reset the board once. The folder has the flash as that left it.
            records, console = read_records(compiled_model(), folder, echo)
            cuts += records["cut"]
        drive_image = (folder / "drive.bin").read_bytes()
        *pictures, last_picture = _pictures(folder, len(shot_times) + 1)
        nvm = (folder / "flash.bin").read_bytes()[-NVM_BYTES:]
        save_file = read_file(folder / "drive.bin", SAVE_FILE)
    (end,) = records["end"]
    return Run(
        frames=[frame_of(record) for record in records["frame"]],
        marks=[mark_of(record) for record in records["mark"]],
        loaded_s=min(times_of(records["loaded"]), default=None),
        heap=[HeapSample(seconds_of(each["time"]), each["free"]) for each in records["collected"]],
        free_bytes_at_end=next((each["free"] for each in records["final_heap"]), None),
        nvm_writes=times_of(records["nvm"]),
        drive_erases=times_of(records["drive_erase"]),
        sounds_started=times_of(records["sound"] + records["note"]),
        audio_underruns=times_of(records["underrun"]),
        console=console,
        has_traceback=bool(records["exception"]) or _TRACEBACK in console,
        ended=end["reason"],
        last_function=build.function_at(end["address"]),
        seconds=seconds_of(end["time"]),
        pictures=dict(zip(shot_times, pictures, strict=True)),
        last_picture=last_picture,
        nvm=nvm,
        drive=drive_image,
        changes_by_erase=[changes_of(cut) for cut in cuts],
        save=newest_of(nvm, save_file),
        erases_by_sector=Counter(record["sector"] for record in records["drive_erase"]),
        profile=profile_of(records["profile"], build),
    )


def _cycles(seconds: float) -> int:
    if not 0 <= seconds <= MAX_RUN_SECONDS:
        raise UserError(f"the emulator's times are from 0 to {MAX_RUN_SECONDS} seconds")
    return round(seconds * CPU_HZ)


def _timetable(script: Script, seconds: float | None, shots: list[float]) -> Iterator[_Line]:
    yield "length", _cycles(_MAX_LOAD_SECONDS if seconds is None else seconds), 0
    if seconds is None:
        yield "play_length", _cycles(script.ticks / SECOND), 0
    tick = 0
    for ticks, buttons in [*script.stretches, (0, 0)]:
        yield "buttons", tick * CPU_HZ // SECOND, buttons
        tick += ticks
    # Those that are never due are taken at the end.
    for time in [*map(_cycles, shots), _NEVER]:
        yield "shot", time, 0


def _pictures(folder: Path, count: int) -> list[Image.Image]:
    return [picture_of((folder / f"shot-{number}.bin").read_bytes()) for number in range(count)]
