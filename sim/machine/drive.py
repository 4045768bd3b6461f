"""CIRCUITPY, held in memory. Nothing the game does to it reaches the PC's files."""

import errno
import io
import os
import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

from sim.firmware.memory import Power

_SECTOR_BYTES = 4096
_CLUSTER_BYTES = 1024
_CLUSTERS = 2000
_FOLDER_MODE, _FILE_MODE = 0x4000, 0x8000

Content = bytes | str | Path


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _full(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))


class Drive:
    def __init__(self, files: Mapping[str, Content], held_by_pc: bool = False) -> None:
        self.power = Power()
        self.held_by_pc = held_by_pc
        self.booting = False
        self.writable = False
        self.files: dict[str, bytearray] = {}
        self.folders = {"/"}
        self._origins: dict[str, str] = {}
        for path, content in files.items():
            self.put(path, content)

    def put(self, path: str, content: Content) -> None:
        """Copies a file on, as a PC would. A path that ends in a slash makes a folder."""
        folder = _full(posixpath.dirname(path))
        while folder not in self.folders:
            self.folders.add(folder)
            folder = posixpath.dirname(folder)
        if path.endswith("/"):
            return
        if isinstance(content, Path):
            self._origins[_full(path)] = str(content)
            content = content.read_bytes()
        self.files[_full(path)] = bytearray(
            content.encode() if isinstance(content, str) else content
        )

    def read(self, path: str) -> bytes:
        return bytes(self.files[self._file(path)])

    def origin(self, path: str) -> str:
        """Where the file came from, so that a traceback names the file to edit."""
        return self._origins.get(_full(path), f"CIRCUITPY{_full(path)}")

    def is_file(self, path: str) -> bool:
        return _full(path) in self.files

    def is_folder(self, path: str) -> bool:
        return _full(path) in self.folders

    def open(self, file: str, mode: str = "r", *, encoding: str | None = None) -> IO[Any]:
        path = _full(file)
        stream: IO[bytes]
        if not set(mode) & set("wax+"):
            stream = io.BytesIO(self.read(path))
        else:
            self._check_writable()
            if "r" in mode:
                self._file(path)
            elif "x" in mode or path not in self.files:
                self._claim(path)
                self.files[path] = bytearray()
            elif "w" in mode:
                self.power.step()
                self.files[path].clear()
            stream = _WrittenFile(self.files[path], self.power)
            stream.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        # The board leaves line ends as they are.
        return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", newline="\n")

    def listdir(self, path: str = "/", /) -> list[str]:
        if not self.is_folder(path):
            raise _error(errno.ENOENT)
        # Like FAT's, this order is not alphabetical.
        entries = map(posixpath.split, [*sorted(self.folders - {"/"}), *self.files])
        return [name for folder, name in entries if folder == _full(path)]

    def stat(self, path: str, /) -> tuple[int, ...]:
        if self.is_folder(path):
            return (_FOLDER_MODE, *[0] * 9)
        return (_FILE_MODE, 0, 0, 0, 0, 0, len(self.files[self._file(path)]), 0, 0, 0)

    def statvfs(self, path: str, /) -> tuple[int, ...]:
        used = sum(-(-len(data) // _CLUSTER_BYTES) for data in self.files.values())
        free = max(0, _CLUSTERS - used)
        return (_CLUSTER_BYTES, _CLUSTER_BYTES, _CLUSTERS, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str, /) -> None:
        self._check_writable()
        self._claim(_full(path))
        self.folders.add(_full(path))

    def rmdir(self, path: str, /) -> None:
        self._check_writable()
        if self.listdir(path):
            raise _error(errno.EACCES)
        self.power.step()
        self.folders.remove(_full(path))

    def remove(self, path: str, /) -> None:
        self._check_writable()
        name = self._file(path)
        self.power.step()
        del self.files[name]

    def rename(self, old: str, new: str, /) -> None:
        self._check_writable()
        name = self._file(old)
        # The firmware deletes the target first, so a cut can fall between the two.
        if self.is_file(new) and _full(new) != name:
            self.remove(new)
        if _full(new) != name:
            self._claim(_full(new))
            self.files[_full(new)] = self.files.pop(name)

    def sync(self) -> None:
        """Writes reach the flash when a file is flushed, so nothing is left to do."""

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

    def getmount(self, mount_path: str, /) -> SimpleNamespace:
        if mount_path != "/":
            raise _error(errno.EINVAL)
        return SimpleNamespace(
            label="CIRCUITPY", readonly=not self.writable, ilistdir=self._entries
        )

    def _entries(self, folder: str, /) -> Iterator[tuple[str, int]]:
        return iter([(name, self.stat(f"{folder}/{name}")[0]) for name in self.listdir(folder)])

    def _file(self, path: str) -> str:
        if not self.is_file(path):
            raise _error(errno.EISDIR if self.is_folder(path) else errno.ENOENT)
        return _full(path)

    def _check_writable(self) -> None:
        if not self.writable:
            raise _error(errno.EROFS)

    def _claim(self, path: str) -> None:
        if path in self.files or path in self.folders:
            raise _error(errno.EEXIST)
        if posixpath.dirname(path) not in self.folders:
            raise _error(errno.ENOENT)
        self.power.step()


class _WrittenFile(io.BytesIO):
    """Holds what is written until it is flushed, then rewrites each sector that changed."""

    def __init__(self, flash: bytearray, power: Power) -> None:
        super().__init__(flash)
        self._flash = flash
        self._power = power

    def flush(self) -> None:
        data = self.getvalue()
        for start in range(0, len(data), _SECTOR_BYTES):
            sector = data[start : start + _SECTOR_BYTES]
            if sector != self._flash[start : start + _SECTOR_BYTES]:
                self._power.rewrite(self._flash, start, sector)

    def close(self) -> None:
        try:
            if not self.closed and not self._power.is_cut:
                self.flush()
        finally:
            super().close()

    def __del__(self) -> None:
        """On the board, a file that is dropped unflushed cannot be relied on."""
