"""`microcontroller.nvm`, and a power supply that can fail in the middle of a write."""

from collections.abc import Callable

from sim.firmware.checks import within

NVM_BYTES = 8192
PAGE_BYTES = 512
ERASED = b"\xff"


class PowerCut(BaseException):
    """The battery is flat. This is not an Exception, so that the game cannot catch it."""


class Power:
    """Counts the steps of flash writes, each an erase or a page, and fails before a chosen one."""

    def __init__(self) -> None:
        self.steps = 0
        self.is_cut = False
        self._last_step: int | None = None

    def cut_after(self, steps: int) -> None:
        """Lets this many more steps finish."""
        self._last_step = self.steps + steps

    def step(self) -> None:
        if self.steps == self._last_step:
            self.is_cut = True
            raise PowerCut
        self.steps += 1

    def rewrite(self, flash: bytearray, start: int, block: bytes) -> None:
        """Replaces one erase block as flash does: wipes all of it, then fills it page by page."""
        self.step()
        flash[start : start + len(block)] = ERASED * len(block)
        for offset in range(0, len(block), PAGE_BYTES):
            self.step()
            page = block[offset : offset + PAGE_BYTES]
            flash[start + offset : start + offset + len(page)] = page


class Nvm:
    def __init__(self, flash: bytearray, power: Power, written: Callable[[], None]) -> None:
        self._flash = flash
        self._power = power
        self._written = written

    def __len__(self) -> int:
        return NVM_BYTES

    def __getitem__(self, index: int | slice) -> int | bytearray:
        _check_step(index)
        return self._flash[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        _check_step(index)
        block = bytearray(self._flash)
        if not isinstance(index, slice):
            block[index] = within(value, 0, 255, "byte")
        elif isinstance(value, int | list | tuple | str):
            raise NotImplementedError("A slice of nvm takes bytes, a bytearray or an array")
        elif len(block[index]) != memoryview(value).nbytes:
            raise ValueError("Slice and value differ in length")
        else:
            block[index] = value
        self._power.rewrite(self._flash, 0, bytes(block))
        self._written()


def _check_step(index: int | slice) -> None:
    if isinstance(index, slice) and index.step not in (None, 1):
        raise NotImplementedError("Slices of nvm have a step of 1")
