"""Where a save can be kept: nvm, files on the drive, and the backup RAM that outlasts a reset."""

from __future__ import annotations

import os
import time
from typing import TYPE_CHECKING

import microcontroller
import storage

from handheld.drive import bytes_to_open, with_drive
from handheld.session import BACKUP_RAM, PC_MARK, PC_MARK_END, PC_MARK_START, SESSION

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import IO, Any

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

    def __init__(self) -> None:
        # A cut while the FAT or a folder is rewritten can cost every file on the drive. So unless
        # a PC is plugged in, or boot.py sets this, only `overwrite` writes to the drive.
        self.may_change_fat = False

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
        return bytes(BACKUP_RAM[start : start + size]) if BACKUP_RAM else b""

    def hold_for_nvm(self, parts: list[bytes]) -> bool:
        """Puts a save in the backup RAM, and says whether it must wait there to spare nvm."""
        SESSION.save_due_at = 0
        if not BACKUP_RAM:
            return False
        start = 0
        for data in parts:
            BACKUP_RAM[start : start + len(data)] = data
            start += len(data)
        due_at = SESSION.nvm_rested_at - _SPARE_NVM_WRITES * _SECONDS_PER_NVM_WRITE
        if not SESSION.has_met_pc or time.monotonic() >= due_at:
            return False
        SESSION.save_due_at = due_at
        return True

    def drop_waiting(self) -> None:
        SESSION.save_due_at = 0
        if BACKUP_RAM:
            BACKUP_RAM[:_CLEARED_BYTES] = bytes(_CLEARED_BYTES)

    def free_bytes(self) -> int:
        drive = os.statvfs("/")
        return drive[_CLUSTER_BYTES_AT] * drive[_FREE_CLUSTERS_AT]

    def is_in_one_piece(self, path: str, tiny_file: str) -> bool:
        """Returns whether a file lies in as few pieces as `tiny_file`, which has one cluster."""
        try:
            # A collection can spoil one count, but not the next too.
            for _ in range(2):
                if bytes_to_open(path) == bytes_to_open(tiny_file):
                    return True
        except OSError:
            pass
        return False

    def read_file(self, path: str, start: int, size: int) -> bytes:
        try:
            with open(path, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def write_file(self, path: str, parts: list[bytes]) -> bool:
        return self.change_drive(lambda: put_file(path, parts))

    def overwrite(self, path: str, start: int, parts: list[bytes]) -> bool:
        """Writes whole blocks inside a file, and erases no sector but theirs.

        The file has to stay open for that, so this method can serve only one file.
        """

        def write() -> None:
            file = SESSION.open_file = SESSION.open_file or open(path, "r+b")  # noqa: SIM115
            file.seek(start)
            _write_blocks(file, parts)
            os.sync()
            SESSION.is_plugged_in()

        return with_drive(write)

    def change_drive(self, change: Callable[[], None]) -> bool:
        """Calls `change` if it is safe to change the FAT, and returns whether that worked."""
        return (self.may_change_fat or SESSION.is_plugged_in()) and with_drive(change)


def was_reset_on_pc() -> bool:
    """Returns whether a PC was plugged in just before this reset. It says so only once."""
    places = range(PC_MARK_START, PC_MARK_END)
    is_marked = bool(BACKUP_RAM) and all(BACKUP_RAM[at] == PC_MARK for at in places)
    return SESSION.is_plugged_in() or is_marked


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


def put_file(path: str, parts: list[bytes], start: int | None = None) -> None:
    """Writes a file, and makes its folder if need be. Call it within `Memory.change_drive`.

    With `start`, it writes from there on and keeps the rest. A new file that does not fit is taken
    away again.
    """
    folder = path[: path.rindex("/")]
    if not exists(folder):
        os.mkdir(folder)
    is_new = not exists(path)
    try:
        with open(path, "wb" if is_new or start is None else "r+b") as file:
            file.seek(start or 0)
            for data in parts:
                file.write(data)
    except OSError:
        if is_new:
            remove_file(path)
        raise


def rename_file(path: str, new_path: str) -> None:
    """Replaces any file at the new path. Call it within `Memory.change_drive`."""
    os.rename(path, new_path)


def remove_file(path: str) -> None:
    """Does nothing if there is no such file. Call it within `Memory.change_drive`."""
    if exists(path):
        os.remove(path)
