"""Restarts the game when a PC installs a new copy, and for no other write of the PC's."""

# compiler: set-up start

import storage
import supervisor

from handheld.session import SESSION

# This file holds a digest of the build, which `ricochet flash` overwrites in place.
_EDITION_FILE = "/ricochet/edition.txt"
_EDITION_BYTES = 17
_TICKS_BETWEEN_CHECKS = 15


class Edition:
    def __init__(self) -> None:
        supervisor.runtime.autoreload = False
        # The file stays open, since opening a file allocates.
        self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
        self._running = self._file.read(_EDITION_BYTES)
        self._installed = bytearray(self._running)
        self._ticks_to_check = _TICKS_BETWEEN_CHECKS
        self._module_bytes = _module_bytes()

    def is_replaced(self) -> bool:
        """Says whether a new copy has been installed. Call it once a tick."""
        self._ticks_to_check -= 1
        if self._ticks_to_check:
            return False
        self._ticks_to_check = _TICKS_BETWEEN_CHECKS
        if SESSION.is_plugged_in():
            self._file.seek(0)
            self._file.readinto(self._installed)
        return self._installed != self._running

    def check_files(self) -> None:
        """Restarts if a copy is being dragged over the game. Call it before an import."""
        if SESSION.is_plugged_in():
            if _module_bytes() != self._module_bytes:
                # Not even the save's code may be loaded: a module that is cut short would hang.
                self.restart()
            # The file is opened again, since a new copy of it lies elsewhere on the drive.
            try:
                self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
            except OSError:
                # The file is being replaced. `is_replaced` reports that, so work is saved first.
                self._running = b""

    def restart(self) -> None:
        # If the copy is still under way, the firmware starts the game when it is done.
        supervisor.runtime.autoreload = True
        supervisor.reload()


def _module_bytes() -> int:
    """Returns the modules' total size. A folder's entry has the name first and the size last."""
    total = 0
    try:
        for entry in storage.getmount("/").ilistdir("/ricochet"):
            # macOS adds files of its own, whose names start with a dot.
            if entry[0].endswith(".mpy") and not entry[0].startswith("."):
                total += entry[-1]
    except OSError:
        pass
    return total
