"""Asks for each player's keys in turn, in the window's status line."""

from collections.abc import Callable

from sim.frontend.key_sets import ACTIONS, CHANGEABLE, Binding, KeySets
from sim.frontend.legends import player_entry


class KeyChanger:
    def __init__(self, keys: KeySets, announce: Callable[[str], None]) -> None:
        self._keys = keys
        self._announce = announce
        self._to_ask: list[Binding] = []
        self._refusal = ""

    @property
    def prompt(self) -> str:
        """It is empty unless a key is being asked for."""
        if not self._to_ask:
            return ""
        side, button = self._to_ask[0]
        return (
            f"{self._refusal}Press the key for {player_entry(side).words}: {ACTIONS[button]}.   "
            f"Enter keeps {self._keys.cap_for(side, button)}, Backspace resets all, Esc stops"
        )

    def begin(self) -> None:
        self._to_ask, self._refusal = list(CHANGEABLE), ""

    def press(self, key: str) -> None:
        self._refusal = ""
        try:
            if key == "BACKSPACE":
                self._keys.reset()
            if key in ("BACKSPACE", "ESCAPE"):
                self._to_ask.clear()
            elif key in ("RETURN", "KP_ENTER") or self._keys.change(*self._to_ask[0], key):
                self._to_ask.pop(0)
            else:
                self._refusal = "That key has another use. "
        except OSError as error:
            self._to_ask.clear()
            self._announce(f"Cannot keep the keys: {error}")
