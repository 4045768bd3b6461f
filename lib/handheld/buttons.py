"""The buttons and the stick, as sets of the bits in `keys`."""

from __future__ import annotations

from micropython import const

from handheld.keys import DIRECTIONS, DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from analogio import AnalogIn
    from keypad import Event, ShiftRegisterKeys

_CENTRE = const(32768)
# It lets go nearer the centre than it takes hold, so that a trembling thumb does not chatter.
_PUSHED = const(15000)
_STILL_PUSHED = const(11000)
_REPEAT_AFTER_TICKS = const(20)
_REPEAT_TICKS = const(5)


class Buttons:
    """`pressed` went down this tick. `typed` adds the directions that repeat while held."""

    def __init__(self, keys: ShiftRegisterKeys, event: Event, stick: list[AnalogIn]) -> None:
        self._keys = keys
        self._events = keys.events
        self._event = event
        self._event_waits = False
        self._stick = stick
        self.held = self.pressed = self.typed = self._repeat_in = 0

    def poll(self) -> None:
        """Call once a tick. A button changes at most once a tick, so no tap is lost."""
        before = held = self.held
        events = self._events
        event = self._event
        if events.overflowed:
            events.clear()
            self._keys.reset()
            self._event_waits = False
            held = 0
        while self._event_waits or events.get_into(event):
            bit = 1 << event.key_number
            self._event_waits = (held ^ before) & bit != 0
            if self._event_waits:
                break
            held = held | bit if event.pressed else held & ~bit
        if self._stick:
            held = held & ~DIRECTIONS | self._tilt(0, LEFT, RIGHT) | self._tilt(1, UP, DOWN)
        self.held = held
        self.pressed = self.typed = held & ~before
        if held != before:
            self._repeat_in = _REPEAT_AFTER_TICKS
        elif held:
            self._repeat_in -= 1
            if not self._repeat_in:
                self._repeat_in = _REPEAT_TICKS
                self.typed = held & DIRECTIONS

    def _tilt(self, axis: int, low: int, high: int) -> int:
        tilt = self._stick[axis].value - _CENTRE
        least = _STILL_PUSHED if self.held & (low | high) else _PUSHED
        return high if tilt > least else low if tilt < -least else 0
