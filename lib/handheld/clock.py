"""Sixty ticks a second."""

import time

import supervisor
from micropython import const

_WRAP_MASK = const((1 << 29) - 1)
_HALF_WRAP = const(1 << 28)
_TICK_MS = const(17)
# Any later than this and the lost time is written off, since racing through it is worse.
_MOST_LATE_MS = const(50)


class Clock:
    def __init__(self) -> None:
        self._due = self._woke = supervisor.ticks_ms()
        self._third = 0
        # How long the last frame worked before it slept.
        self.busy_ms = 0

    def wait(self) -> None:
        """Sleeps until the next tick is due."""
        now = supervisor.ticks_ms()
        self.busy_ms = _since(self._woke, now)
        self._advance()
        early = _since(now, self._due)
        time.sleep(early / 1000 if 0 < early <= _MOST_LATE_MS else 0)
        self._woke = supervisor.ticks_ms()
        if not -_MOST_LATE_MS <= _since(self._due, self._woke) <= _MOST_LATE_MS:
            self._due = self._woke

    def behind(self) -> bool:
        """Whether another tick was already due on waking. If so, it counts as run."""
        if _since(self._due, self._woke) < _TICK_MS:
            return False
        self._advance()
        return True

    def _advance(self) -> None:
        # 17, 17 and 16 ms make three ticks.
        self._third = (self._third + 1) % 3
        self._due = (self._due + _TICK_MS - (not self._third)) & _WRAP_MASK


def _since(earlier: int, later: int) -> int:
    return ((later - earlier + _HALF_WRAP) & _WRAP_MASK) - _HALF_WRAP
