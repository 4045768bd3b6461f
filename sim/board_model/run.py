"""What was measured in one run. Times in seconds count from the start of code.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

_NORMAL_ENDS = ("time up", "code ended")
_EXPLANATIONS = {
    "firmware stuck": "the firmware is stuck in a loop of its own, in {function}(). "
    "A compiled module that was cut short does that: copy the files to the drive again",
    "code never started": "code.py had not started after 10 s, so boot.py may never end",
}


@dataclass(frozen=True)
class Frame:
    """From one return of `display.refresh()` to the next. The first starts with code.py."""

    start_s: float
    end_s: float
    # All but sleeping. The next three are parts of it.
    busy_ms: float
    draw_ms: float
    audio_ms: float
    gc_ms: float
    instructions: int
    pixels: int
    windows: int
    bytes_allocated: int
    collections: int


@dataclass(frozen=True)
class Mark:
    """A call of `id()` with a small integer. The figures are totals since power-on."""

    value: int
    time_s: float
    # Together these three are the busy time.
    logic_ms: float
    draw_ms: float
    audio_ms: float
    bytes_allocated: int


@dataclass(frozen=True)
class HeapSample:
    """`gc.mem_free()` straight after a collection."""

    time_s: float
    free_bytes: int


class Flash(NamedTuple):
    """All that outlasts a power cut."""

    drive: bytes
    nvm: bytes


@dataclass(frozen=True)
class Run:
    frames: list[Frame]
    marks: list[Mark]
    # When the program first slept, if it did. The script starts there.
    loaded_s: float | None
    # After each of the program's collections, and after an extra one at the end.
    heap: list[HeapSample]
    free_bytes_at_end: int | None
    # When each happened.
    nvm_writes: list[float]
    drive_erases: list[float]
    sounds_started: list[float]
    audio_underruns: list[float]
    console: str
    # Whether one was printed, even by a program that caught the exception and went on.
    has_traceback: bool
    # One of the normal ends, "safe mode", "reset", "cpu fault", or one that has an explanation.
    ended: str
    # The firmware's function that was running then.
    last_function: str
    seconds: float
    # By the time that each was asked for.
    pictures: dict[float, Image.Image]
    last_picture: Image.Image
    nvm: bytes
    # The image of the drive's chip.
    drive: bytes
    # With `cuts_power`, each erase has what changed since the last: a memory, an offset and bytes.
    changes_by_erase: list[list[tuple[str, int, bytes]]]
    # The latest record, whether that is in nvm or on the drive.
    save: bytes
    # How often each sector of the drive was erased.
    erases_by_sector: dict[int, int]
    # The share of the busy time that each of the firmware's functions took, the busiest first.
    profile: dict[str, float]

    @property
    def flash(self) -> Flash:
        return Flash(self.drive, self.nvm)

    def cuts(self) -> Iterator[Flash]:
        """Yields what would be left if the power failed just after each erase, boot.py's too."""
        memories = {"drive": bytearray(len(self.drive)), "nvm": bytearray(len(self.nvm))}
        for changes in self.changes_by_erase:
            for name, start, data in changes:
                memories[name][start : start + len(data)] = data
            yield Flash(bytes(memories["drive"]), bytes(memories["nvm"]))

    @property
    def failed(self) -> bool:
        return self.has_traceback or self.ended not in _NORMAL_ENDS

    @property
    def explanation(self) -> str:
        """Why the emulator gave up, if it did."""
        return _EXPLANATIONS.get(self.ended, "").format(function=self.last_function)
