"""Turns the page's keys, gamepads, fingers and pointer into the handheld's buttons."""

from collections.abc import Callable
from typing import Any

from sim.firmware.boards import BITS
from sim.frontend.bindings import KEYS, PLAIN_PAD_BITS, stick_bit
from sim.frontend.held_buttons import HeldButtons
from sim.frontend.screen_input import ScreenInput
from sim.machine.script import parse_buttons

_BUTTON_BY_KEY = {key: button for button, keys in KEYS.items() for key in keys}
# Where a browser's name for a key's position is not the one in `KEYS`.
_KEY_BY_CODE = {"Enter": "RETURN", "NumpadEnter": "KP_ENTER"}
# By their numbers in a browser's standard mapping.
_STANDARD_PAD = {0: "A", 1: "B", 2: "B", 8: "SELECT", 9: "START"}
_STANDARD_PAD |= {12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT"}
_STANDARD_PAD_BITS = {number: BITS[name] for number, name in _STANDARD_PAD.items()}


class Controls:
    def __init__(self, app: Callable[[], Any]) -> None:
        self.screen = ScreenInput(app)
        self._held = HeldButtons()

    def key_down(self, code: str, text: str, repeats: bool = False) -> bool:
        """`code` is the key's position and `text` what it types. Says if the game has used it."""
        key = _key_of(code)
        if repeats and not self.screen.takes_text:
            return key in _BUTTON_BY_KEY
        self.screen.type(text)
        if self.screen.key(key, text):
            return True
        if key in _BUTTON_BY_KEY:
            self._held.set("keyboard", key, BITS[_BUTTON_BY_KEY[key]])
        return key in _BUTTON_BY_KEY

    def key_up(self, code: str) -> None:
        self._held.set("keyboard", _key_of(code), 0)

    def touch(self, finger: int, buttons: str) -> None:
        """What a finger or the mouse holds of the drawn buttons, such as `UP+LEFT`."""
        self._held.set("touch", finger, parse_buttons(buttons or "-"))

    def gamepad(self, number: int, is_standard: bool, pressed: int, x: float, y: float) -> None:
        """`pressed` has a bit for each of the pad's own buttons."""
        bits = _STANDARD_PAD_BITS if is_standard else PLAIN_PAD_BITS
        held = {bit for button, bit in bits.items() if pressed >> button & 1}
        self._held.set("gamepad", number, sum(held | {stick_bit(0, x), stick_bit(1, y)}))

    def step_away(self) -> None:
        """Pauses play. A page that has lost the focus is not told when a key comes up."""
        self._held.release("keyboard")
        self._held.release("touch")
        self.screen.release()
        self.screen.set_away(True)

    def take(self) -> int:
        """The buttons for the next tick."""
        return self.screen.take(self._held.take())


def _key_of(code: str) -> str:
    return _KEY_BY_CODE.get(code) or code.removeprefix("Key").removeprefix("Arrow").upper()
