"""Where a save can be kept: nvm, files on the drive, and the backup RAM that outlasts a reset."""

from __future__ import annotations

import os
import sys
import time
from typing import TYPE_CHECKING

import microcontroller
import storage
import supervisor

from handheld.session import SESSION

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import IO, Any

# From this version on, a remount tells the PC that a new disk has been put in. That brings back a
# drive that was ejected, and makes the next PC's first probe fail, which macOS does not repeat.
_REMOUNT_IS_SEEN_FROM = 10
# A directory entry of this type is a folder.
FOLDER_TYPE = 0x4000
# Whole blocks go straight to the flash. Part of one would wait for the file to be closed.
BLOCK_BYTES = 512
# While a PC holds the drive nvm takes one write a minute, and a quiet spell earns two more.
_SECONDS_PER_NVM_WRITE = 60
_SPARE_NVM_WRITES = 2
# This many zeros are enough to invalidate a save in the backup RAM.
_CLEARED_BYTES = 4
# These are indexes into the result of `os.statvfs`.
_CLUSTER_BYTES_AT = 0
_FREE_CLUSTERS_AT = 3
# A new file needs one cluster for itself, and may need another for its folder to grow by.
_CLUSTERS_PER_NEW_FILE = 2


class Memory:
    """A place that fails, or that the board lacks, reads as empty and takes no write."""

    def read_nvm(self, start: int, size: int) -> bytes:
        nvm = microcontroller.nvm
        return bytes(nvm[start : start + size]) if nvm else b""

    def write_nvm(self, start: int, parts: list[bytes]) -> bool:
        """Writes in one assignment if the heap allows, since each erases the whole of nvm."""
        nvm = microcontroller.nvm
        if not nvm or start + sum(map(len, parts)) > len(nvm):
            return False
        try:
            while parts:
                data, parts = _join_some(parts)
                nvm[start : start + len(data)] = data
                start += len(data)
                rested_at = max(SESSION.nvm_rested_at, int(time.monotonic()))
                SESSION.nvm_rested_at = rested_at + _SECONDS_PER_NVM_WRITE
        except RuntimeError as error:
            print("Ricochet could not write nvm:", error)
            return False
        return True

    def read_waiting(self, start: int, size: int) -> bytes:
        ram = _backup_ram()
        return bytes(ram[start : start + size]) if ram else b""

    def hold_for_nvm(self, parts: list[bytes]) -> bool:
        """Puts a save in the backup RAM, and says whether it must wait there to spare nvm."""
        ram = _backup_ram()
        SESSION.save_due_at = 0
        if not ram:
            return False
        start = 0
        for data in parts:
            ram[start : start + len(data)] = data
            start += len(data)
        due_at = SESSION.nvm_rested_at - _SPARE_NVM_WRITES * _SECONDS_PER_NVM_WRITE
        if not SESSION.has_met_pc or time.monotonic() >= due_at:
            return False
        SESSION.save_due_at = due_at
        return True

    def drop_waiting(self) -> None:
        SESSION.save_due_at = 0
        if ram := _backup_ram():
            ram[:_CLEARED_BYTES] = bytes(_CLEARED_BYTES)

    def is_plugged_in(self) -> bool:
        return SESSION.is_plugged_in()

    def free_bytes(self) -> int:
        drive = os.statvfs("/")
        return drive[_CLUSTER_BYTES_AT] * drive[_FREE_CLUSTERS_AT]

    def read_file(self, path: str, start: int, size: int) -> bytes:
        try:
            with open(path, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def write_file(self, path: str, parts: list[bytes]) -> bool:
        """Writes over the start of a file, or creates it."""
        return self.change_drive(lambda: put_file(path, parts, True))

    def overwrite(self, path: str, start: int, parts: list[bytes]) -> bool:
        """Writes whole blocks inside a file, and erases no sector but theirs.

        The file has to stay open for that, so this method can serve only one file.
        """

        def write() -> None:
            file = SESSION.open_file = SESSION.open_file or open(path, "r+b")  # noqa: SIM115
            file.seek(start)
            _write_blocks(file, parts)
            os.sync()
            self.is_plugged_in()

        return self.change_drive(write, changes_fat=False)

    def change_drive(self, change: Callable[[], None], changes_fat: bool = True) -> bool:
        """Calls `change` with the drive writable, unless a PC holds it.

        Returns whether that worked.
        """
        drive: Any = storage.getmount("/")
        # boot.py may write on 10, and an owner's own boot.py may have made the drive writable.
        if not drive.readonly:
            return _try_to(change)
        if sys.implementation.version[0] >= _REMOUNT_IS_SEEN_FROM:
            # Unlike a remount, `mount` does not ask whether a PC holds the drive.
            if self.is_plugged_in() or (changes_fat and _pc_may_be_asleep()):
                return False
            drive.mount(False, False)
            if not drive.readonly:
                try:
                    return _try_to(change)
                finally:
                    drive.mount(True, False)
        done = False
        try:
            storage.remount("/", readonly=False)
            try:
                done = _try_to(change)
            finally:
                storage.remount("/", readonly=True)
        except RuntimeError:
            # A PC holds the drive, or was plugged in during the write.
            pass
        return done


def _pc_may_be_asleep() -> bool:
    """Returns whether a sleeping PC may hold the drive.

    Such a PC would wake with its own copy of the FAT. After a reload, a PC may have been connected
    without the game seeing it.
    """
    return SESSION.has_met_pc or supervisor.runtime.run_reason != supervisor.RunReason.STARTUP


def _try_to(change: Callable[[], None]) -> bool:
    try:
        change()
    except OSError as error:
        print("Ricochet could not write to the drive:", error)
        return False
    return True


def _backup_ram() -> Any:
    try:
        from alarm import sleep_memory
    except ImportError:
        return None
    return sleep_memory


def _write_blocks(file: IO[bytes], parts: list[bytes]) -> None:
    """Writes whole blocks, and pads the last with zeros."""
    block = b""
    for data in parts:
        for start in range(0, len(data), BLOCK_BYTES):
            block += data[start : start + BLOCK_BYTES]
            if len(block) >= BLOCK_BYTES:
                file.write(block[:BLOCK_BYTES])
                block = block[BLOCK_BYTES:]
    if block:
        file.write(block + bytes(BLOCK_BYTES - len(block)))


def _join_some(parts: list[bytes]) -> tuple[bytes, list[bytes]]:
    """Joins as many parts as the heap has room for, and returns the result and the other parts."""
    count = len(parts)
    while count > 1:
        try:
            return b"".join(parts[:count]), parts[count:]
        except MemoryError:
            count //= 2
    return parts[0], parts[1:]


def is_drive_full() -> bool:
    """Returns whether even a small new file may not fit."""
    return os.statvfs("/")[_FREE_CLUSTERS_AT] < _CLUSTERS_PER_NEW_FILE


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def entries_in(folder: str) -> Iterable[Any]:
    """Yields the name and type of each entry. `os.listdir` would hold them all at once."""
    drive: Any = storage.getmount("/")
    try:
        entries: Iterable[Any] = drive.ilistdir(folder)
    except OSError:
        return ()
    return entries


def put_file(path: str, parts: list[bytes], in_place: bool = False) -> None:
    """Writes a file, and makes its folder if need be. Call it within `Memory.change_drive`.

    A new file that does not fit is taken away again.
    """
    folder = path[: path.rindex("/")]
    if not exists(folder):
        os.mkdir(folder)
    is_new = not exists(path)
    try:
        with open(path, "r+b" if in_place and not is_new else "wb") as file:
            for data in parts:
                file.write(data)
    except OSError:
        if is_new and exists(path):
            os.remove(path)
        raise
