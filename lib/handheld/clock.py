"""Paces the game at sixty ticks a second."""

import time

import supervisor

# `ticks_ms` wraps past this.
_MAX_MS = (1 << 29) - 1
# Lateness is counted in thirds of a millisecond, so that a tick is a whole number of them.
_THIRDS_PER_MS = 3
_THIRDS_PER_TICK = 50
# The time lost in a longer frame is written off, since racing through it is worse.
_MAX_FRAME_MS = 67


class Clock:
    def __init__(self) -> None:
        self._woke_at = supervisor.ticks_ms()
        self._lateness = 0
        # This is how long the last frame worked before it slept.
        self.busy_ms = 0

    def wait(self) -> int:
        """Sleeps until the next tick, and returns how many are due: more than one if late."""
        lateness = self._lateness - _THIRDS_PER_TICK
        self.busy_ms = busy_ms = (supervisor.ticks_ms() - self._woke_at) & _MAX_MS
        spare = -lateness - _THIRDS_PER_MS * busy_ms if busy_ms < _MAX_FRAME_MS else 0
        # The sleep is rounded up to whole milliseconds, so that it never ends before the tick.
        time.sleep(-(-spare // _THIRDS_PER_MS) / 1000 if spare > 0 else 0)
        now = supervisor.ticks_ms()
        frame_ms = (now - self._woke_at) & _MAX_MS
        self._woke_at = now
        lateness = lateness + _THIRDS_PER_MS * frame_ms if frame_ms < _MAX_FRAME_MS else 0
        missed = lateness // _THIRDS_PER_TICK if lateness > 0 else 0
        self._lateness = lateness - missed * _THIRDS_PER_TICK
        return 1 + missed

    def forget_lateness(self) -> None:
        """Call this after a pause in the action, so that the game does not race to catch up."""
        self._woke_at = supervisor.ticks_ms()
        self._lateness = 0
