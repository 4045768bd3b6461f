"""Turns what a browser says of one gamepad into the handheld's buttons."""

from collections.abc import Sequence

from sim.firmware.boards import BITS
from sim.frontend.bindings import PLAIN_PAD_BITS, PlainAxes, stick_bit
from sim.machine.script import parse_buttons

# These go by their numbers in a browser's standard mapping.
_STANDARD_BUTTONS = {0: "A", 1: "B", 2: "B", 8: "SELECT", 9: "START"}
_STANDARD_BUTTONS |= {12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT"}
_STANDARD_BITS = {number: BITS[name] for number, name in _STANDARD_BUTTONS.items()}
_STICK_AXES = (0, 1)
# With no such mapping, a d-pad is a pair of axes or else a hat. A hat is one axis that goes from -1
# to 1 through the eight directions, and rests beyond 1.
_D_PAD_AXES = (6, 7)
_HAT_AXIS = 9
_HAT_NAMES = ("UP", "UP+RIGHT", "RIGHT", "DOWN+RIGHT", "DOWN", "DOWN+LEFT", "LEFT", "UP+LEFT")
_HAT_BITS = [parse_buttons(names) for names in _HAT_NAMES]


class Gamepad:
    def __init__(self) -> None:
        self._axes = PlainAxes()
        self._has_hat = False

    def buttons(self, is_standard: bool, pressed: int, axes: Sequence[float]) -> int:
        """`pressed` has a bit for each of the pad's own buttons."""
        bits = _STANDARD_BITS if is_standard else PLAIN_PAD_BITS
        buttons = sum({bit for button, bit in bits.items() if pressed >> button & 1})
        for number, amount in enumerate(axes):
            if is_standard:
                buttons |= stick_bit(number, amount) if number in _STICK_AXES else 0
            elif number in _STICK_AXES + _D_PAD_AXES:
                buttons |= self._axes.bit(number, amount)
            elif number == _HAT_AXIS:
                buttons |= self._hat_buttons(amount)
        return buttons

    def _hat_buttons(self, amount: float) -> int:
        place = round((amount + 1) / 2 * (len(_HAT_BITS) - 1))
        if place >= len(_HAT_BITS):
            self._has_hat = True
            return 0
        return _HAT_BITS[place] if self._has_hat else 0
