"""Runs code.py over the stand-ins, and prints what each frame took. It is not part of the build."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By name, since the type checker knows other modules by these names.
stand_ins: "Any" = __import__("stand_ins")
reports: "Any" = __import__("reports")
gc: "Any" = __import__("gc")
_fuel: "Any" = __import__("time").ticks_us
_micropython: "Any" = __import__("micropython")
_heap_bytes = _micropython.mem_current
# The stand-ins put their own `id` in the place of this one.
_address_of = id
_FUEL_MASK = (1 << 30) - 1
_BLOCK_BYTES = 16
_FRAME_MS = 17
_LOADING_BYTES = 512
_BLOCKS_IN_A_ROW = 4096


class Meter:
    def __init__(self, last_report: int = -1, locked_frame: int = -1) -> None:
        """It stops at `last_report`, or after printing where `locked_frame` first allocates."""
        self._last_report = last_report
        self._locked_frame = locked_frame
        self._globals: dict[str, Any] = {"__name__": "__main__", "mark": self._mark}
        self._frame = self._fuel = self._bytes = 0

    def run(self, settings: dict[str, str], path: str) -> None:
        stand_ins.install(settings, lambda: _FRAME_MS * self._frame)
        try:
            with open(path) as file:
                exec(file.read(), self._globals)
        except SystemExit as end:
            if end.args:
                raise
        self._print_heap()
        _micropython.qstr_info()

    def _print_heap(self) -> None:
        gc.collect()
        print("heap", gc.mem_alloc())
        print("modules", *sys.modules)

    def _print_frame(self, report: int) -> None:
        tally, bus = stand_ins.tally, stand_ins.bus
        print("frame", report, self._fuel, max(self._bytes, 0), end=" ")
        print(tally.light_writes, tally.notes, bus.pads_read)
        tally.light_writes = bus.pads_read = 0

    def _mark(self, report: int) -> None:
        # With more locals, this call's frame would be in the heap, and leave a hole as it returns.
        if report == reports.TURN:
            self._fuel = _fuel() - self._fuel & _FUEL_MASK
            self._bytes = _heap_bytes() - self._bytes
            return
        self._print_frame(report)
        self._frame += 1
        if report == self._last_report:
            raise SystemExit
        if self._frame == self._locked_frame:
            self._run_locked()
        if self._bytes > _LOADING_BYTES:
            _fill_holes()
        self._bytes = _heap_bytes()
        self._fuel = _fuel()

    def _run_locked(self) -> None:
        _micropython.heap_lock()
        try:
            self._globals["run_frame"](self._globals["director"])
        except MemoryError as error:
            sys.print_exception(error)  # type: ignore[attr-defined]
        _micropython.heap_unlock()
        raise SystemExit


def _fill_holes() -> None:
    """This build puts large call frames in the heap, and would search every hole for each call."""
    in_a_row = last = 0
    while in_a_row < _BLOCKS_IN_A_ROW:
        address = _address_of(object())
        in_a_row = in_a_row + 1 if address == last + _BLOCK_BYTES else 0
        last = address
