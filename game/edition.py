"""Restarts the game when a PC installs a new copy, and for no other write of the PC's."""

# compiler: set-up start

import storage
import supervisor

from handheld.session import SESSION

# A digest of the build, which `ricochet flash` overwrites in place.
_EDITION_FILE = "/ricochet/edition.txt"
_EDITION_BYTES = 17
_TICKS_BETWEEN_LOOKS = 15


class Edition:
    def __init__(self) -> None:
        supervisor.runtime.autoreload = False
        # It stays open, since opening a file allocates.
        self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
        self._running = self._file.read(_EDITION_BYTES)
        self._installed = bytearray(self._running)
        self._ticks_to_look = _TICKS_BETWEEN_LOOKS
        self._module_bytes = _module_bytes()

    def is_replaced(self) -> bool:
        """Call once a tick."""
        self._ticks_to_look -= 1
        if self._ticks_to_look:
            return False
        self._ticks_to_look = _TICKS_BETWEEN_LOOKS
        if SESSION.is_plugged_in():
            self._file.seek(0)
            self._file.readinto(self._installed)
        return self._installed != self._running

    def look_again(self) -> None:
        """Call before an import, in case a copy is being dragged over the game."""
        if SESSION.is_plugged_in():
            if _module_bytes() != self._module_bytes:
                # Not even the save's code may be loaded: a module that is cut short would hang.
                self.restart()
            # A file that was dragged over this one lies somewhere else.
            try:
                self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
            except OSError:
                # It is being replaced, which the next look reports, so that work is saved first.
                self._running = b""

    def restart(self) -> None:
        # If the copy is still under way, the firmware starts the game when it is done.
        supervisor.runtime.autoreload = True
        supervisor.reload()


def _module_bytes() -> int:
    """Each entry of a folder starts with its name and ends with its size."""
    total = 0
    try:
        for entry in storage.getmount("/").ilistdir("/ricochet"):
            # macOS adds files of its own, whose names start with a dot.
            if entry[0].endswith(".mpy") and not entry[0].startswith("."):
                total += entry[-1]
    except OSError:
        pass
    return total
