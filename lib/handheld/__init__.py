"""The only code that touches pins: buttons, speaker, lights, clock and storage."""

from __future__ import annotations

import time

import supervisor
from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from handheld.keys import Buttons
    from handheld.output import Lights, Speaker

# Where `ticks_ms` wraps.
_MASK = const((1 << 29) - 1)
_TICK = const(50)
# The time lost in a longer frame is written off, since racing through it is worse.
_MOST_MS = const(67)


class Clock:
    """Sixty ticks a second."""

    def __init__(self) -> None:
        self.since = supervisor.ticks_ms()
        # How far behind we are, in thirds of a millisecond, of which a tick has fifty.
        self.late = 0
        # How long the last frame worked before it slept.
        self.busy_ms = 0

    def wait(self) -> int:
        """Sleeps until the next tick is due, and says how many are: one, unless we are late."""
        late = self.late - _TICK
        self.busy_ms = busy = (supervisor.ticks_ms() - self.since) & _MASK
        wait = -late - 3 * busy if busy < _TICK else 0
        time.sleep((wait + 2) // 3 / 1000 if wait > 0 else 0)
        now = supervisor.ticks_ms()
        interval = (now - self.since) & _MASK
        self.since = now
        late = late + 3 * interval if interval < _MOST_MS else 0
        ticks = late // _TICK if late > 0 else 0
        self.late = late - ticks * _TICK
        return 1 + ticks


class Handheld:
    """The parts, which `opening` fills in."""

    display: BusDisplay
    buttons: Buttons
    lights: Lights
    speaker: Speaker
    clock: Clock
