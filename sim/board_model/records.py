"""Starts the compiled model, and turns the records that it prints into figures."""

import json
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import IO, Any

from sim.board_model.firmware import Firmware
from sim.board_model.run import Frame, Mark
from sim.errors import UserError

CPU_HZ = 120_000_000
# The status bar's title, cursor movements and carriage returns.
_TERMINAL_CODES = re.compile(rb"\x1b\].*?\x1b\\|\x1b\[[\d;?]*[A-Za-z]|\r")

# The fields are those that the files in c/ print. Times are in cycles.
Record = dict[str, Any]
Records = defaultdict[str, list[Record]]


def read_records(program: Path, folder: Path, echo: IO[str] | None) -> tuple[Records, str]:
    """Runs the model in this folder. Gives its records, listed by kind, and the console."""
    records: Records = defaultdict(list)
    console, unfinished = [], b""

    def add_line(line: bytes) -> None:
        text = _TERMINAL_CODES.sub(b"", line).decode(errors="replace")
        shown = (letter if letter.isprintable() or letter == "\t" else "?" for letter in text)
        console.append("".join(shown) + "\n")
        if echo:
            echo.write(console[-1])

    with subprocess.Popen([program], cwd=folder, stdout=subprocess.PIPE) as model:
        assert model.stdout
        for record in map(json.loads, model.stdout):
            if record["kind"] == "console":
                *lines, unfinished = (unfinished + bytes.fromhex(record["hex"])).split(b"\n")
                for line in lines:
                    add_line(line)
            else:
                records[record["kind"]].append(record)
    if _TERMINAL_CODES.sub(b"", unfinished):
        add_line(unfinished)
    if model.returncode:
        raise UserError(f"the emulator stopped with status {model.returncode}")
    return records, "".join(console)


def changes_of(cut: Record) -> list[tuple[str, int, bytes]]:
    """Each field but the kind is named by a memory and an offset."""
    places = (field.split() + [data] for field, data in cut.items() if field != "kind")
    return [(name, int(start), bytes.fromhex(data)) for name, start, data in places]


def seconds_of(cycles: int) -> float:
    return round(cycles / CPU_HZ, 6)


def _ms_of(cycles: int) -> float:
    return round(cycles * 1000 / CPU_HZ, 3)


def times_of(records: list[Record]) -> list[float]:
    return sorted(seconds_of(record["time"]) for record in records)


def frame_of(record: Record) -> Frame:
    return Frame(
        start_s=seconds_of(record["time"]),
        end_s=seconds_of(record["end"]),
        busy_ms=_ms_of(record["end"] - record["time"] - record["sleep"]),
        draw_ms=_ms_of(record["draw"]),
        audio_ms=_ms_of(record["audio"]),
        gc_ms=_ms_of(record["gc"]),
        instructions=record["instructions"],
        pixels=record["pixels"],
        windows=record["windows"],
        bytes_allocated=record["allocated"],
        collections=record["collections"],
    )


def mark_of(record: Record) -> Mark:
    return Mark(
        value=record["value"],
        time_s=seconds_of(record["time"]),
        logic_ms=_ms_of(record["logic"]),
        draw_ms=_ms_of(record["draw"]),
        audio_ms=_ms_of(record["audio"]),
        bytes_allocated=record["allocated"],
    )


def profile_of(samples: list[Record], firmware: Firmware) -> dict[str, float]:
    cycles: Counter[str] = Counter()
    for sample in samples:
        cycles[firmware.function_at(sample["address"])] += sample["cycles"]
    total = cycles.total()
    return {name: count / total for name, count in cycles.most_common()}
