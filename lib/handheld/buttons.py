"""Reads the buttons and the stick."""

from __future__ import annotations

from typing import TYPE_CHECKING

import board
import keypad

from handheld import keys

if TYPE_CHECKING:
    from analogio import AnalogIn

    from handheld.profiles import Profile

# The buttons are scanned just over once a tick. Each scan takes 0.13 ms.
_SCAN_SECONDS = 0.015
_QUEUED_EVENTS = 32
_STICK_CENTRE = 32768
# A direction is released nearer the centre than it is pressed, so a trembling thumb does not
# chatter.
_STICK_PUSHED = 15000
_STICK_STILL_PUSHED = 11000
FIRST_REPEAT_TICKS = 20
NEXT_REPEAT_TICKS = 5


class Buttons:
    """`pressed` has the buttons that went down this tick. `typed` adds directions that repeat."""

    def __init__(self, profile: Profile) -> None:
        self.held = self.pressed = self.typed = 0
        self._scanner = _open_scanner(profile)
        self._queue = self._scanner.events
        self._event = keypad.Event()
        # This is true while `_event` has been put off until the next tick.
        self._event_waits = False
        self._stick = [_open_axis(name) for name in profile.stick_pins]
        self._ticks_to_repeat = 0

    def poll(self) -> None:
        """Call once a tick. A button changes at most once a tick, so no tap is lost."""
        before = held = self.held
        queue = self._queue
        event = self._event
        if queue.overflowed:
            queue.clear()
            self._scanner.reset()
            self._event_waits = False
            held = 0
        while self._event_waits or queue.get_into(event):
            button = 1 << event.key_number
            # A second change of one button in a tick would undo the first before it was seen.
            self._event_waits = (held ^ before) & button != 0
            if self._event_waits:
                break
            held = held | button if event.pressed else held & ~button
        if self._stick:
            held &= ~keys.DIRECTIONS
            held |= self._stick_direction(self._stick[0], keys.LEFT, keys.RIGHT)
            held |= self._stick_direction(self._stick[1], keys.UP, keys.DOWN)
        self.held = held
        self.pressed = self.typed = held & ~before
        if held != before:
            self._ticks_to_repeat = FIRST_REPEAT_TICKS
        elif held:
            self._ticks_to_repeat -= 1
            if not self._ticks_to_repeat:
                self._ticks_to_repeat = NEXT_REPEAT_TICKS
                self.typed = held & keys.DIRECTIONS

    def _stick_direction(self, axis: AnalogIn, low: int, high: int) -> int:
        offset = axis.value - _STICK_CENTRE
        threshold = _STICK_STILL_PUSHED if self.held & (low | high) else _STICK_PUSHED
        return high if offset > threshold else low if offset < -threshold else 0


def _open_axis(pin_name: str) -> AnalogIn:
    # The import is here because firmware for a board with no stick may not have the module.
    from analogio import AnalogIn

    return AnalogIn(getattr(board, pin_name))


def _open_scanner(profile: Profile) -> keypad.Keys | keypad.ShiftRegisterKeys:
    if profile.key_pins:
        return keypad.Keys(
            [getattr(board, name) for name in profile.key_pins],
            value_when_pressed=False,
            interval=_SCAN_SECONDS,
            max_events=_QUEUED_EVENTS,
        )
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=profile.shifted_keys,
        value_when_pressed=True,
        interval=_SCAN_SECONDS,
        max_events=_QUEUED_EVENTS,
    )
