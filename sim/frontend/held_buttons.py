"""The handheld's buttons, as any number of keys, gamepads and fingers hold them."""

from collections import deque
from functools import reduce
from operator import or_

_CHANGES_KEPT = 16


class HeldButtons:
    def __init__(self) -> None:
        # This has the bits that each key, pad button, axis or finger holds, by device and control.
        self._sources: dict[tuple[object, object], int] = {}
        self._changes: deque[int] = deque(maxlen=_CHANGES_KEPT)
        self._taken = 0

    def set(self, device: object, control: object, buttons: int) -> None:
        if self._sources.get((device, control), 0) != buttons:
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
