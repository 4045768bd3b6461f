"""The drive as the firmware has it: who may write to it, and how a file lies on it."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

import microcontroller
import storage

from handheld.session import SESSION

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# From this version on, a remount tells the PC that a new disk has been put in. That brings back a
# drive that was ejected, and makes the next PC's first probe fail, which macOS does not repeat.
_REMOUNT_IS_SEEN_FROM = (10, 0, 0)
# From this version on, the file system's own `mount` does a remount's work without telling the PC.
_MOUNT_WORKS_FROM = (10, 0, 1)


def with_drive(change: Callable[[], None]) -> bool:
    """Calls `change` with the drive writable, unless a PC holds it. Returns whether that worked."""
    drive: Any = storage.getmount("/")
    # boot.py may write on 10, and an owner's own boot.py may have made the drive writable.
    if not drive.readonly:
        return _try_to(change)
    done = False
    try:
        _set_readonly(drive, False)
        try:
            done = _try_to(change)
        finally:
            _set_readonly(drive, True)
    except RuntimeError:
        # A PC holds the drive, or was plugged in during the write.
        pass
    return done


def _set_readonly(drive: Any, readonly: bool) -> None:
    """The drive is read-only either to the program or to the PC. Raises RuntimeError if refused."""
    version = sys.implementation.version[:3]
    if version < _REMOUNT_IS_SEEN_FROM:
        storage.remount("/", readonly=readonly)
    elif version >= _MOUNT_WORKS_FROM:
        # Unlike a remount, `mount` does not ask whether a PC holds the drive.
        if not readonly and SESSION.is_plugged_in():
            raise RuntimeError
        drive.mount(readonly, False)
    # Once USB has started, these two change only who may write. They refuse after a PC has come.
    elif readonly:
        storage.enable_usb_drive()
    else:
        storage.disable_usb_drive()


def _try_to(change: Callable[[], None]) -> bool:
    try:
        change()
    except OSError as error:
        print("Ricochet could not write to the drive:", error)
        return False
    return True


def bytes_to_open(path: str) -> int:
    """Returns the heap that it takes to open a file for reading. Raises OSError if it is missing.

    Python cannot read the FAT. But the firmware makes a table of the pieces that an open file lies
    in, and each piece adds a block of 16 bytes to that.
    """
    # The built-in `open` would also allocate a copy of the path.
    drive: Any = storage.getmount("/")
    before: int = gc.mem_alloc()  # type: ignore[attr-defined]
    with drive.open(path, "rb"):
        after: int = gc.mem_alloc()  # type: ignore[attr-defined]
    return after - before


def reset_if_file_is_open() -> None:
    """The end of a program closes the save's file, and so erases its folder's sector.

    A reset does not, so call this before a program ends on battery.
    """
    if SESSION.open_file:
        microcontroller.reset()
