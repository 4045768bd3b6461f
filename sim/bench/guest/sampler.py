"""Runs code.py over the stand-ins, and has the heap sampled wherever it may be at its fullest.

Each reading of the clock is a sample: see `sim.bench.tracer`. This is not part of the build.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# By name, since the type checker knows other modules by these names.
meter: "Any" = __import__("meter")
_builtins: "Any" = __import__("builtins")
_read_clock: "Any" = __import__("time").ticks_us
_ilistdir: "Any" = meter.stand_ins.ilistdir
_allocated_bytes: "Any" = __import__("micropython").mem_total
_open = open
# Sampling is slow, so it waits until this much more has been allocated.
_BYTES_PER_SAMPLE = 16 * 1024
_BYTES_PER_SAMPLE_OF_A_FRAME = 1024
_ENTRIES_PER_SAMPLE = 40


class Sampler(meter.Meter):  # type: ignore[misc]
    def run(self, settings: dict[str, str], path: str) -> None:
        _builtins.open = _open_sampled
        meter.stand_ins.ilistdir = _ilistdir_sampled
        super().run(settings, path)

    def _print_heap(self) -> None:
        """The samples take the place of a last collection."""

    def _mark(self, report: int) -> None:
        if report == meter.reports.TURN:
            return
        # What a load allocates must not be taken for the next frame's.
        _sample(0 if report == meter.reports.NEW_SCREEN else _BYTES_PER_SAMPLE_OF_A_FRAME)
        print("frame", report, 0, 0, 0, 0, 0)
        self._frame += 1


class _LevelFile:
    """When it is closed, all that was read from it is still in the heap."""

    def __init__(self, file: "Any") -> None:
        self._file = file

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)

    def __enter__(self) -> "_LevelFile":
        return self

    def __exit__(self, *_: object) -> None:
        _sample()
        self._file.close()


def _open_sampled(path: str, mode: str = "r") -> object:
    file = _open(path, mode)
    return _LevelFile(file) if path.startswith("/levels/") else file


def _ilistdir_sampled(folder: str) -> "Iterator[object]":
    """A folder that is missing raises at once, as on the board."""
    return _sampled(_ilistdir(folder))


def _sampled(entries: "Iterator[object]") -> "Iterator[object]":
    for number, entry in enumerate(entries):
        if number % _ENTRIES_PER_SAMPLE == _ENTRIES_PER_SAMPLE - 1:
            _sample()
        yield entry


_sampled_at = [0]


def _sample(min_new_bytes: int = _BYTES_PER_SAMPLE) -> None:
    if _allocated_bytes() - _sampled_at[0] >= min_new_bytes:
        _read_clock()
        print("sample")
        _sampled_at[0] = _allocated_bytes()
