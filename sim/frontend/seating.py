"""Gives each set of keys and each gamepad a seat: the handheld's own buttons, or an extra pad's.

The seats count only while the game is reading its pads. At all other times everything works the
handheld, so someone who plays alone can use any of it.
"""

from sim.firmware.boards import BITS, MAX_PADS, PLUG, UNPLUG
from sim.firmware.pins import Wiring
from sim.frontend.held_buttons import HeldButtons
from sim.frontend.key_sets import KeySets

# The sets of keys have the first two seats. Gamepads take the empty ones before they share those.
_GAMEPAD_SEATS_WITH_KEYBOARD = (2, 3, 1, 0)
_GAMEPAD_SEATS = (1, 2, 3, 0)
_KEYBOARD = "keyboard"


class Seating:
    def __init__(self, has_keyboard: bool, pads: int | None = None) -> None:
        """With `pads`, just so many are plugged in, whatever devices there are."""
        self.keys = KeySets()
        self.has_keyboard = has_keyboard
        self.is_shared = False
        # This has each gamepad's seat.
        self.gamepads: dict[object, int] = {}
        self._pads = pads
        self._held = HeldButtons()

    @property
    def plan(self) -> str:
        """This changes whenever who sits where does."""
        return f"{self.is_shared} {self.has_keyboard} {list(self.gamepads.values())}"

    def hold_key(self, key: str, is_down: bool) -> bool:
        """Returns whether the key is one of the game's."""
        side, button = self.keys.bindings.get(key, (0, ""))
        self.has_keyboard |= is_down and bool(button)
        self._hold(_KEYBOARD, key, BITS.get(button, 0) * is_down, side)
        return bool(button)

    def hold(self, device: object, control: object, buttons: int) -> None:
        """Any device but a gamepad, such as a finger or the mouse, works the handheld."""
        self._hold(device, control, buttons, self.gamepads.get(device, 0))

    def release(self, device: object) -> None:
        self._held.release(device)

    def release_keys(self) -> None:
        self.release(_KEYBOARD)

    def add_gamepad(self, device: object) -> None:
        order = _GAMEPAD_SEATS_WITH_KEYBOARD if self.has_keyboard else _GAMEPAD_SEATS
        seats = [seat for seat in order if self._pads is None or seat <= self._pads]
        self.gamepads.setdefault(device, min(seats, key=list(self.gamepads.values()).count))

    def remove_gamepad(self, device: object) -> None:
        self.release(device)
        self.gamepads.pop(device, None)

    def take(self) -> int:
        """Returns the buttons for the next tick."""
        return self._held.take()

    def plug(self, wiring: Wiring) -> int:
        """Call once a tick. Returns the bits that plug in or unplug pads, to suit the devices."""
        self.is_shared = wiring.is_reading_pads
        seats = {*self.gamepads.values(), int(self.has_keyboard)}
        bits = 0
        for pad in range(MAX_PADS):
            is_wanted = pad + 1 in seats if self._pads is None else pad < self._pads
            if is_wanted != (pad in wiring.socket):
                bits |= PLUG[pad] if is_wanted else UNPLUG[pad]
        return bits

    def _hold(self, device: object, control: object, buttons: int, seat: int) -> None:
        self._held.set(device, control, buttons, seat if self.is_shared else 0)
