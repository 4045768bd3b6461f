"""Runs code.py over the stand-ins, and prints what each frame took."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# By name, since the type checker knows other modules by these names.
stand_ins: "Any" = __import__("stand_ins")
gc: "Any" = __import__("gc")
_fuel: "Any" = __import__("time").ticks_us
_micropython: "Any" = __import__("micropython")
_heap_bytes = _micropython.mem_current
_FUEL_MASK = (1 << 30) - 1
_BLOCK_BYTES = 16
# This build keeps a float in the heap. The board keeps it in the pointer.
_FLOAT_BYTES = 16
_LOADING_BYTES = 1024
_BLOCKS_IN_A_ROW = 4096


class _Done(BaseException):
    pass


class Meter:
    def __init__(self, buttons: bytes, direct: "Callable[[Any, int], None]") -> None:
        """`buttons` has a byte for each frame."""
        self._buttons = buttons
        self._direct = direct
        self._app: Any = None
        self._frame = self._ms = self._fuel = self._bytes = 0

    def run(self, settings: dict[str, str], lock_heap: bool) -> None:
        """With `lock_heap`, the last frame prints the traceback of its first allocation."""
        self._lock_heap = lock_heap
        stand_ins.install(settings, self._sleep, self._ticks_ms, self._refresh)
        try:
            if self._buttons:
                stand_ins.keys.held = self._buttons[0]
                with open("/code.py") as file:
                    exec(file.read(), {"__name__": "__main__"})
                raise RuntimeError("code.py has ended")
        except _Done:
            pass
        gc.collect()
        print("heap", gc.mem_alloc())
        _micropython.qstr_info()

    def _ticks_ms(self) -> int:
        return self._ms

    def _refresh(self) -> None:
        # Not in `_sleep`: the calls under way there would leave holes of their own.
        if _heap_bytes() - self._bytes > _LOADING_BYTES:
            self._fuel -= _fuel()
            _fill_holes()
            self._fuel += _fuel()

    def _sleep(self, seconds: float) -> None:
        fuel = _fuel() - self._fuel & _FUEL_MASK
        tally = stand_ins.tally
        tally.floats += type(seconds) is float
        allocated = _heap_bytes() - self._bytes - _FLOAT_BYTES * tally.floats
        notes = stand_ins.synthesizer.notes
        print("frame", fuel, max(allocated, 0), tally.tones, tally.light_writes, notes)
        tally.floats = tally.tones = tally.light_writes = 0
        self._ms += int(seconds * 1000 + 0.5)
        self._frame += 1
        if self._frame == len(self._buttons):
            raise _Done
        if self._app:
            self._direct(self._app, self._frame)
        else:
            self._find_app()
        stand_ins.keys.held = self._buttons[self._frame]
        if self._lock_heap and self._frame == len(self._buttons) - 1:
            self._run_locked()
        self._bytes = _heap_bytes()
        self._fuel = _fuel()

    def _run_locked(self) -> None:
        _micropython.heap_lock()
        try:
            self._app.tick()
            self._app.draw()
        except MemoryError as error:
            sys.print_exception(error)  # type: ignore[attr-defined]
        _micropython.heap_unlock()
        raise _Done

    def _find_app(self) -> None:
        """Catches it in its next tick, and then gets out of the way."""
        kind = sys.modules["game.app"].App
        tick = kind.tick

        def catch(app: object) -> None:
            self._app = app
            kind.tick = tick
            tick(app)

        kind.tick = catch


def _fill_holes() -> None:
    """This build puts large call frames in the heap, and would search every hole for each call."""
    in_a_row = last = 0
    while in_a_row < _BLOCKS_IN_A_ROW:
        address = id(object())
        in_a_row = in_a_row + 1 if address == last + _BLOCK_BYTES else 0
        last = address
