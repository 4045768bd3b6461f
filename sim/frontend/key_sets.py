"""The keyboard's two sets of keys, which the players can change.

Keys go by their position, whatever the layout, and have SDL's names.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from sim.frontend import userdata

# These buttons can be given other keys.
ACTIONS = {"UP": "forward", "DOWN": "back", "LEFT": "left", "RIGHT": "right"}
ACTIONS |= {"A": "fire", "B": "mine"}
# The sets are for the left and the right of the keyboard. A cheap one drops a key that shares a
# wire with each of two others that are down, as Space does with Up and Left. On the usual wiring,
# any way of driving can be held in both sets with both fire keys.
_DEFAULT_SETS = (("W", "S", "A", "D", "V", "B"), ("UP", "DOWN", "LEFT", "RIGHT", "L", "K"))
# Each of these has its set and its button, unless a player gives it another use.
_SPARE_KEYS = {"X": (0, "A"), "SPACE": (0, "A"), "Z": (0, "B"), "Q": (0, "SELECT")}
_FIXED_KEYS = {"RETURN": (1, "START"), "KP_ENTER": (1, "START"), "BACKSPACE": (1, "SELECT")}
# The window, the page or the desktop has its own use for these, and for any key with these in its
# name.
_TAKEN_KEYS = (*_FIXED_KEYS, "", "ESCAPE", "P", "TAB", *(f"F{number}" for number in range(1, 25)))
_TAKEN_WORDS = re.compile("ALT|CTRL|CONTROL|META|GUI|SUPER|LOCK|UNKNOWN|UNIDENTIFIED")
_MAX_FILE_BYTES = 1024

# A binding is the number of a set, and a button.
Binding = tuple[int, str]
CHANGEABLE: list[Binding] = [(side, button) for side in range(2) for button in ACTIONS]
_DEFAULTS = dict(zip(CHANGEABLE, sum(_DEFAULT_SETS, ()), strict=True))


class KeySets:
    def __init__(self) -> None:
        # These are the letters on this keyboard's keys, where they are known.
        self.caps: Mapping[str, str] = {}
        self._keys = dict(_DEFAULTS)
        with suppress(OSError):
            self._read((userdata.read_start(_file(), _MAX_FILE_BYTES) or b"").decode("latin-1"))

    @property
    def bindings(self) -> dict[str, Binding]:
        """What each key does."""
        return _SPARE_KEYS | _FIXED_KEYS | {key: binding for binding, key in self._keys.items()}

    @property
    def are_changed(self) -> bool:
        return self._keys != _DEFAULTS

    def cap_for(self, side: int, button: str) -> str:
        return self.cap_of(self._keys[side, button])

    def cap_of(self, key: str) -> str:
        plain = re.sub("^(KP_?|NUMPAD)", "NUM ", key.removeprefix("DIGIT"))
        return self.caps.get(key, plain.title())

    def change(self, side: int, button: str, key: str) -> bool:
        """Returns whether the key is allowed. Raises OSError if the change cannot be kept."""
        if not self._bind((side, button), key):
            return False
        lines = (f"{side} {button} {key}\n" for (side, button), key in self._keys.items())
        userdata.replace_file(_file(), "".join(lines).encode())
        return True

    def reset(self) -> None:
        self._keys = dict(_DEFAULTS)
        _file().unlink(missing_ok=True)

    def _bind(self, binding: Binding, key: str) -> bool:
        """A key that is in use swaps places with the old one, so that no button is left without."""
        if key in _TAKEN_KEYS or _TAKEN_WORDS.search(key):
            return False
        for other, its_key in self._keys.items():
            if its_key == key:
                self._keys[other] = self._keys[binding]
        self._keys[binding] = key
        return True

    def _read(self, text: str) -> None:
        """A line that is damaged leaves its button as it was."""
        for line in text.upper().splitlines():
            match line.split():
                case ["0" | "1" as side, button, key] if button in ACTIONS:
                    self._bind((int(side), button), key)


def _file() -> Path:
    return userdata.data_folder() / "keys.txt"
