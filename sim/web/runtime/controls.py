"""Hands the page's keys, gamepads, fingers and pointer to their seats."""

from collections.abc import Callable
from typing import Any

from sim.frontend.key_sets import ACTIONS
from sim.frontend.legends import player_entry, player_legends, solo_legend
from sim.frontend.screen_input import ScreenInput
from sim.frontend.seating import Seating
from sim.machine.script import parse_buttons
from sim.web.runtime.gamepad import Gamepad

# A browser's names for these keys' positions are not SDL's.
_KEY_BY_CODE = {"Enter": "RETURN", "NumpadEnter": "KP_ENTER"}


class Controls:
    def __init__(self, app: Callable[[], Any]) -> None:
        self.screen = ScreenInput(app)
        self.seating = Seating(has_keyboard=False)
        self._gamepads: dict[int, Gamepad] = {}

    def key_down(self, code: str, text: str, repeats: bool = False) -> bool:
        """`code` is the key's position and `text` what it types. Says if the game has used it."""
        key = key_of(code)
        if repeats and not self.screen.takes_text:
            return key in self.seating.keys.bindings
        self.screen.type(text)
        if self.screen.key(key, text):
            return True
        return self.seating.hold_key(key, True)

    def key_up(self, code: str) -> None:
        self.seating.hold_key(key_of(code), False)
        # macOS does not report a key that comes up while Cmd is down.
        if code.startswith("Meta"):
            self.seating.release_keys()

    def touch(self, finger: int, buttons: str) -> None:
        """What a finger or the mouse holds of the drawn buttons, such as `UP+LEFT`."""
        self.seating.hold("touch", finger, parse_buttons(buttons or "-"))

    def gamepad(self, number: int, is_standard: bool, pressed: int, *axes: float) -> None:
        if number not in self._gamepads:
            self._gamepads[number] = Gamepad()
            self.seating.add_gamepad(number)
        self.seating.hold(number, "", self._gamepads[number].buttons(is_standard, pressed, axes))

    def lose_gamepad(self, number: int) -> None:
        del self._gamepads[number]
        self.seating.remove_gamepad(number)
        self.screen.set_away(True)

    def step_away(self) -> None:
        """Pauses play. A page that has lost the focus is not told when a key comes up."""
        self.seating.release_keys()
        self.seating.release("touch")
        self.screen.release()
        self.screen.set_away(True)

    def take(self) -> int:
        """The buttons for the next tick."""
        return self.screen.take(self.seating.take())

    def describe_keys(self) -> dict[str, object]:
        """Returns the table of keys, and the legends unless the page's own is right."""
        seating, keys = self.seating, self.seating.keys
        alone = [solo_legend(keys)] if keys.are_changed else []
        return {
            "isShared": seating.is_shared,
            "legends": player_legends(seating) if seating.is_shared else alone,
            "players": [player_entry(0), player_entry(1)],
            "rows": [
                {"button": name, "action": action, "caps": [keys.cap_for(n, name) for n in (0, 1)]}
                for name, action in ACTIONS.items()
            ],
        }


def key_of(code: str) -> str:
    return _KEY_BY_CODE.get(code) or code.removeprefix("Key").removeprefix("Arrow").upper()
