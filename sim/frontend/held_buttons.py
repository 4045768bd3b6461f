"""The buttons of the handheld and its pads, as keys, gamepads and fingers hold them."""

from collections import deque
from functools import reduce
from operator import or_

from sim.firmware.boards import MAX_PADS, PLAYER_SHIFT

_CHANGES_KEPT = 32
_SHIFTS = [PLAYER_SHIFT * seat for seat in range(1 + MAX_PADS)]


class HeldButtons:
    def __init__(self) -> None:
        # This has the bits that each key, pad button, axis or finger holds, by device and control.
        self._sources: dict[tuple[object, object], int] = {}
        self._changes: deque[int] = deque(maxlen=_CHANGES_KEPT)
        self._taken = 0

    def set(self, device: object, control: object, buttons: int, seat: int = 0) -> None:
        """A button stays with the seat at which it went down, or it would be pressed anew."""
        before = self._sources.get((device, control), 0)
        kept, new = 0, buttons
        for shift in _SHIFTS:
            kept |= before & buttons << shift
            new &= ~(before >> shift)
        buttons = kept | new << _SHIFTS[seat]
        if buttons != before:
            self._sources[device, control] = buttons
            if not buttons:
                del self._sources[device, control]
            self._changes.append(reduce(or_, self._sources.values(), 0))

    def release(self, device: object) -> None:
        """Lets go of all that this device holds."""
        for owner, control in list(self._sources):
            if owner == device:
                self.set(device, control, 0)

    def take(self) -> int:
        """Returns the buttons for the next tick. Each changes at most once, so no tap is lost."""
        changed = 0
        while self._changes and not (self._changes[0] ^ self._taken) & changed:
            changed |= self._changes[0] ^ self._taken
            self._taken = self._changes.popleft()
        return self._taken
