"""Time that passes only when the program sleeps."""

from collections.abc import Callable

from sim.firmware.checks import real

_FIRST_TICKS_MS = 0x1FFF0000
_TICKS_MASK = (1 << 29) - 1


class Interrupt(KeyboardInterrupt):
    """Ctrl+C on the board's serial console, as against the PC's own."""


class Clock:
    def __init__(self, slept: Callable[[], None]) -> None:
        self.elapsed_ms = 0
        self._slept = slept
        self._is_interrupted = False

    def interrupt(self) -> None:
        """Ends the present sleep as Ctrl+C does."""
        self._is_interrupted = True

    def ticks_ms(self) -> int:
        return (_FIRST_TICKS_MS + self.elapsed_ms) & _TICKS_MASK

    def monotonic(self) -> float:
        return self.elapsed_ms / 1000

    def monotonic_ns(self) -> int:
        return self.elapsed_ms * 1_000_000

    def sleep(self, seconds: float, /) -> None:
        self.elapsed_ms += int(real(seconds, 0, _TICKS_MASK, "sleep length") * 1000 + 0.5)
        self._slept()
        if self._is_interrupted:
            self._is_interrupted = False
            raise Interrupt
