"""CIRCUITPY, held in memory. Nothing the game does to it reaches the PC's files."""

import errno
import io
import os
import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from sim.firmware.boards import NEWEST_FIRMWARE, Version
from sim.firmware.memory import Power
from sim.machine.open_files import FAT, Chip, ReadFile, WrittenFile

_CLUSTER_BYTES = 1024
_CLUSTERS = 2000
# Opening a file for reading takes this much heap for each piece that it lies in.
_HEAP_BYTES_PER_PIECE = 16
_FOLDER_MODE, _FILE_MODE = 0x4000, 0x8000

Content = bytes | str | Path


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _clusters(data: bytearray) -> int:
    return -(-len(data) // _CLUSTER_BYTES)


class Drive:
    def __init__(
        self,
        files: Mapping[str, Content],
        held_by_pc: bool = False,
        version: Version = NEWEST_FIRMWARE,
    ) -> None:
        self.power = Power()
        self.chip = Chip(self.power)
        self.clusters = _CLUSTERS
        self.held_by_pc = held_by_pc
        self.booting = False
        self.remounts = 0
        # While this is true, the next PC to be plugged in is told at first that there is no disk.
        self.fails_next_probe = False
        self.writable = False
        self.files: dict[str, bytearray] = {}
        self.folders = {"/"}
        self.version = version
        # So many of the next new files fall into the holes of a well-used drive, and lie in pieces.
        self.holes = 0
        # This is all that `gc.mem_alloc` counts.
        self.heap_bytes = 0
        self._written: list[WrittenFile] = []
        self._origins: dict[str, str] = {}
        # FAT finds a name in any case, and keeps the case that it was made with.
        self._spellings: dict[str, str] = {}
        for path, content in files.items():
            self.put(path, content)

    def put(self, path: str, content: Content) -> None:
        """Copies a file on, as a PC would. A path that ends in a slash makes a folder."""
        folder = self._full(posixpath.dirname(path))
        while folder not in self.folders:
            self.folders.add(self._spelt(folder))
            folder = posixpath.dirname(folder)
        if path.endswith("/"):
            return
        if isinstance(content, Path):
            self._origins[self._full(path)] = str(content)
            content = content.read_bytes()
        # The bytes change in place, so that a file which the program holds open shows them.
        flash = self.files.setdefault(self._spelt(self._full(path)), bytearray())
        flash[:] = content.encode() if isinstance(content, str) else content

    def read(self, path: str) -> bytes:
        return bytes(self.files[self._file(path)])

    def origin(self, path: str) -> str:
        """Returns where the file came from, so that a traceback names the file to edit."""
        return self._origins.get(self._full(path), f"CIRCUITPY{self._full(path)}")

    def is_file(self, path: str) -> bool:
        return self._full(path) in self.files

    def is_folder(self, path: str) -> bool:
        return self._full(path) in self.folders

    def open(self, file: str, mode: str = "r", *, encoding: str | None = None) -> IO[Any]:
        path = self._full(file)
        stream: Any
        if not set(mode) & set("wax+"):
            stream = ReadFile(self.files[self._file(path)])
            self.heap_bytes += _HEAP_BYTES_PER_PIECE * (2 if path in self.chip.in_pieces else 1)
        else:
            self._check_writable()
            if "r" in mode:
                self._file(path)
            elif "x" in mode or path not in self.files:
                self._claim(path)
                self.files[path] = bytearray()
                if self.holes:
                    self.holes -= 1
                    self.chip.in_pieces.add(path)
            elif "w" in mode:
                self.chip.rewrite_table(FAT)
                self.files[path].clear()
            room = (self._free_clusters() + _clusters(self.files[path])) * _CLUSTER_BYTES
            stream = WrittenFile(self.files[path], self.chip, path, room)
            self._written = [*self.open_for_writing, stream]
            stream.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        # The board leaves line ends as they are.
        return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", newline="\n")

    def listdir(self, path: str = "/", /) -> list[str]:
        if not self.is_folder(path):
            raise _error(errno.ENOENT)
        # Like FAT's, this order is not alphabetical.
        entries = map(posixpath.split, [*sorted(self.folders - {"/"}), *self.files])
        wanted = self._full(path)
        return [name for folder, name in entries if folder == wanted]

    def stat(self, path: str, /) -> tuple[int, ...]:
        if self.is_folder(path):
            return (_FOLDER_MODE, *[0] * 9)
        return (_FILE_MODE, 0, 0, 0, 0, 0, len(self.files[self._file(path)]), 0, 0, 0)

    def statvfs(self, path: str, /) -> tuple[int, ...]:
        free = self._free_clusters()
        return (_CLUSTER_BYTES, _CLUSTER_BYTES, self.clusters, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str, /) -> None:
        self._check_writable()
        self._claim(self._full(path))
        self.folders.add(self._full(path))

    def rmdir(self, path: str, /) -> None:
        self._check_writable()
        if self.listdir(path):
            raise _error(errno.EACCES)
        self.chip.rewrite_table(FAT)
        self.folders.remove(self._full(path))

    def remove(self, path: str, /) -> None:
        self._check_writable()
        name = self._file(path)
        self.chip.rewrite_table(FAT)
        del self.files[name]
        self.chip.in_pieces.discard(name)

    def rename(self, old: str, new: str, /) -> None:
        self._check_writable()
        name = self._file(old)
        # The firmware deletes the target first, so a cut can fall between the two.
        if self.is_file(new) and self._full(new) != name:
            self.remove(new)
        if self._full(new) != name:
            self._claim(self._full(new))
            self.files[self._full(new)] = self.files.pop(name)
            if name in self.chip.in_pieces:
                self.chip.in_pieces ^= {name, self._full(new)}

    def sync(self) -> None:
        for file in self.open_for_writing:
            file.sync()

    def close_files(self) -> None:
        """The firmware does this when a program ends, but not at a reset."""
        for file in self.open_for_writing:
            file.close()

    def start(self, writable: bool) -> None:
        """Does what a reset does. A file that was open is forgotten without being closed."""
        self._written = []
        self.writable = writable
        self.booting = True

    @property
    def open_for_writing(self) -> list[WrittenFile]:
        return [file for file in self._written if not file.closed]

    def fill_up(self) -> None:
        """Leaves no room, as the owner's other files might."""
        self.clusters -= self._free_clusters()

    def remount(
        self,
        mount_path: str,
        readonly: bool = False,
        *,
        disable_concurrent_write_protection: bool = False,
    ) -> None:
        self.getmount(mount_path)
        if self.held_by_pc and not self.booting:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.writable = not readonly
        self.remounts += 1
        self.fails_next_probe = self.is_from_10

    def disable_usb_drive(self) -> None:
        self._offer_to_pc(False)

    def enable_usb_drive(self) -> None:
        self._offer_to_pc(True)

    def _offer_to_pc(self, is_offered: bool) -> None:
        if self.held_by_pc and not self.booting:
            raise RuntimeError("Cannot change USB devices now")
        self.writable = not is_offered

    def getmount(self, mount_path: str, /) -> "Mount":
        if mount_path != "/":
            raise _error(errno.EINVAL)
        return Mount(self)

    def entries(self, folder: str = "/", /) -> Iterator[tuple[str, int, int, int]]:
        """Yields the name, mode, inode (always 0) and size of each entry."""
        found = {name: self.stat(f"{folder}/{name}") for name in self.listdir(folder)}
        return iter([(name, mode, 0, size) for name, (mode, *_, size, _, _, _) in found.items()])

    def _free_clusters(self) -> int:
        return max(0, self.clusters - sum(map(_clusters, self.files.values())))

    def _full(self, path: str) -> str:
        """Returns the absolute path, with each part that exists spelt as the drive has it."""
        full = posixpath.normpath("/" + path.lstrip("/"))
        for known in (full, self._spellings.get(full.lower(), full)):
            if known in self.files or known in self.folders:
                return known
        folder, name = posixpath.split(full)
        return posixpath.join(self._full(folder), name)

    def _spelt(self, path: str) -> str:
        self._spellings[path.lower()] = path
        return path

    @property
    def is_from_10(self) -> bool:
        return self.version >= (10, 0, 0)

    @property
    def may_write(self) -> bool:
        return self.writable or (self.booting and self.is_from_10)

    def _file(self, path: str) -> str:
        if not self.is_file(path):
            raise _error(errno.EISDIR if self.is_folder(path) else errno.ENOENT)
        return self._full(path)

    def _check_writable(self) -> None:
        if not self.may_write:
            raise _error(errno.EROFS)

    def _claim(self, path: str) -> None:
        if path in self.files or path in self.folders:
            raise _error(errno.EEXIST)
        if posixpath.dirname(path) not in self.folders:
            raise _error(errno.ENOENT)
        self.chip.rewrite_table(FAT)
        self._spelt(path)


class Mount:
    """What `storage.getmount` gives."""

    label = "CIRCUITPY"

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self.ilistdir = drive.entries
        self.open = drive.open

    @property
    def readonly(self) -> bool:
        return not self._drive.may_write

    def mount(self, readonly: bool, mkfs: bool, /) -> None:
        """Remounts without asking or telling the PC, as CircuitPython 10.0.1 and later do."""
        if self._drive.version < (10, 0, 1):
            raise NotImplementedError(
                "Before 10.0.1, mount() can only stop all writes until a reset"
            )
        self._drive.writable = not readonly
