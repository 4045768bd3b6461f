"""The two places that outlast the battery: nvm, and files on the drive."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

import microcontroller
import storage
import supervisor

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

# From this version on, a remount tells the PC that a new disk has been put in. That brings back a
# drive that was ejected, and at power-up it can stop macOS from mounting the drive at all.
_REMOUNT_IS_SEEN_FROM = 10
# The type of an entry that is a folder.
FOLDER_TYPE = 0x4000


class Memory:
    """A place that fails reads as empty and takes no write."""

    def __init__(self, booting: bool = False) -> None:
        """`booting` is whether boot.py is running, before USB has started."""
        self._booting = booting

    def read_nvm(self, start: int, size: int) -> bytes:
        nvm = microcontroller.nvm
        return bytes(nvm[start : start + size]) if nvm else b""

    def write_nvm(self, start: int, parts: list[bytes]) -> None:
        """Each assignment erases the whole of nvm, so there is one unless the heap forbids it."""
        nvm = microcontroller.nvm
        try:
            while parts:
                data, parts = _join_some(parts)
                if nvm and start + len(data) <= len(nvm):
                    nvm[start : start + len(data)] = data
                start += len(data)
        except RuntimeError as error:
            print("Ricochet could not write nvm:", error)

    def read_file(self, path: str, start: int, size: int) -> bytes:
        try:
            with open(path, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def write_file(self, path: str, parts: list[bytes]) -> bool:
        """Writes over the start of a file in place, which leaves the FAT alone, or creates it."""
        return self.change_drive(lambda: put_file(path, parts, True))

    def change_drive(self, change: Callable[[], None]) -> bool:
        """Runs something that writes to the drive, if no PC holds it. Says whether that worked."""
        # An owner's own boot.py may have made the drive writable. It is left as it was found.
        readonly = storage.getmount("/").readonly
        if readonly and not self._may_remount():
            return False
        done = False
        try:
            if readonly:
                storage.remount("/", readonly=False)
            try:
                change()
                done = True
            except OSError as error:
                print("Ricochet could not write to the drive:", error)
            finally:
                if readonly:
                    storage.remount("/", readonly=True)
        except RuntimeError:
            # A PC holds the drive, or was plugged in during the write.
            pass
        return done

    def _may_remount(self) -> bool:
        if sys.implementation.version[0] < _REMOUNT_IS_SEEN_FROM:
            return True
        return not (self._booting or supervisor.runtime.usb_connected)


def _join_some(parts: list[bytes]) -> tuple[bytes, list[bytes]]:
    """All of them, or the first few that the heap has room for in one piece; and the rest."""
    count = len(parts)
    while count > 1:
        try:
            return b"".join(parts[:count]), parts[count:]
        except MemoryError:
            count //= 2
    return parts[0], parts[1:]


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def entries_in(folder: str) -> Iterable[Any]:
    """Each one's name and type, in turn. `os.listdir` would hold them all at once."""
    drive: Any = storage.getmount("/")
    try:
        entries: Iterable[Any] = drive.ilistdir(folder)
    except OSError:
        return ()
    return entries


def put_file(path: str, parts: list[bytes], in_place: bool = False) -> None:
    """For use within `Memory.change_drive`. It makes the folder if need be."""
    folder = path[: path.rindex("/")]
    if not exists(folder):
        os.mkdir(folder)
    with open(path, "r+b" if in_place and exists(path) else "wb") as file:
        for data in parts:
            file.write(data)
