"""Restarts the game when a PC installs a new copy, and for no other write of the PC's."""

import supervisor

# A digest of the build, which `ricochet flash` overwrites in place.
_EDITION_FILE = "/ricochet/edition.txt"
_EDITION_BYTES = 17
_TICKS_BETWEEN_LOOKS = 15


class Edition:
    def __init__(self) -> None:
        self._runtime = supervisor.runtime
        self._runtime.autoreload = False
        # It stays open, since opening a file allocates.
        self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
        self._running = self._file.read(_EDITION_BYTES)
        self._installed = bytearray(self._running)
        self._ticks_to_look = _TICKS_BETWEEN_LOOKS

    def is_replaced(self) -> bool:
        """Call once a tick."""
        self._ticks_to_look -= 1
        if self._ticks_to_look:
            return False
        self._ticks_to_look = _TICKS_BETWEEN_LOOKS
        if self._runtime.usb_connected:
            self._file.seek(0)
            self._file.readinto(self._installed)
        return self._installed != self._running

    def look_again(self) -> None:
        """Finds the file afresh, since a copy that was dragged over it lies somewhere else."""
        if self._runtime.usb_connected:
            try:
                self._file = open(_EDITION_FILE, "rb")  # noqa: SIM115
            except OSError:
                # It is being replaced, which the next look reports, so that work is saved first.
                self._running = b""

    def restart(self) -> None:
        # If the copy is still under way, the firmware starts the game when it is done.
        self._runtime.autoreload = True
        supervisor.reload()
