"""The buttons and the stick, as integers with a bit for each."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from analogio import AnalogIn
    from keypad import Event, ShiftRegisterKeys

B = const(1)
A = const(2)
START = const(4)
SELECT = const(8)
RIGHT = const(16)
DOWN = const(32)
UP = const(64)
LEFT = const(128)
DIRECTIONS = const(240)

_MIDDLE = const(32768)
# It lets go nearer the centre than it takes hold, so that a trembling thumb does not chatter.
_PUSHED = const(15000)
_STILL_PUSHED = const(11000)
# Before a held direction first repeats, and between repeats.
_WAIT_TICKS = const(20)
_REPEAT_TICKS = const(5)


class Buttons:
    """`pressed` went down this tick. `typed` adds the directions that repeat while held."""

    def __init__(self, keys: ShiftRegisterKeys, event: Event, stick: list[AnalogIn]) -> None:
        self.keys = keys
        self.events = keys.events
        self.event = event
        self.waiting = False
        self.stick = stick
        self.held = self.pressed = self.typed = self.due = 0

    def poll(self) -> None:
        """Call once a tick. A button changes at most once a tick, so no tap is lost."""
        old = held = self.held
        events = self.events
        event = self.event
        if events.overflowed:
            events.clear()
            self.keys.reset()
            self.waiting = False
            held = 0
        while self.waiting or events.get_into(event):
            bit = 1 << event.key_number
            self.waiting = (held ^ old) & bit != 0
            if self.waiting:
                break
            held = held | bit if event.pressed else held & ~bit
        if self.stick:
            held = held & ~DIRECTIONS | self.read(0, LEFT, RIGHT) | self.read(1, UP, DOWN)
        self.held = held
        self.pressed = self.typed = held & ~old
        if held != old:
            self.due = _WAIT_TICKS
        elif held:
            self.due -= 1
            if not self.due:
                self.due = _REPEAT_TICKS
                self.typed = held & DIRECTIONS

    def read(self, axis: int, low: int, high: int) -> int:
        offset = self.stick[axis].value - _MIDDLE
        minimum = _STILL_PUSHED if self.held & (low | high) else _PUSHED
        return high if offset > minimum else low if offset < -minimum else 0
