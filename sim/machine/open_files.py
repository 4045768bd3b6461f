"""Files that the program has opened on the drive."""

import errno
import io
import os
import posixpath
from collections import Counter
from dataclasses import dataclass, field

from sim.firmware.memory import Power

_SECTOR_BYTES = 4096
FAT = "the FAT"
NEIGHBOURS = "whatever lies next to a file"


@dataclass
class Chip:
    """The flash that the drive is on."""

    power: Power
    # Each file starts this far into a sector, since clusters are smaller than the chip's sectors.
    misalignment: int = 1024
    # The key is the path of a file or folder, or else FAT or NEIGHBOURS, and the sector's offset in
    # it. The firmware's scratch sector is erased as often as all of these together.
    erases: Counter[tuple[str, int]] = field(default_factory=Counter)
    # The files at these paths lie in pieces, so that any sector of theirs may be shared.
    in_pieces: set[str] = field(default_factory=set)

    def rewrite_table(self, table: str) -> None:
        """Counts an erase of the FAT or of a folder. The harm of a cut there is not modelled."""
        self.power.step()
        self.erases[table, 0] += 1


class ReadFile(io.RawIOBase):
    """Reads the flash as it is now, up to the length that the file had when it was opened."""

    def __init__(self, flash: bytearray) -> None:
        self._flash = flash
        self._length = len(flash)
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: bytearray, /) -> int:  # type: ignore[override]
        self._check_open()
        target = memoryview(buffer).cast("B")
        data = self._flash[self._position : min(self._position + len(target), self._length)]
        target[: len(data)] = data
        self._position += len(data)
        return len(data)

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._check_open()
        origin = (0, self._position, self._length)[whence]
        self._position = max(0, min(origin + offset, self._length))
        return self._position

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file")


class WrittenFile(io.BytesIO):
    """Holds what is written until a sync, then rewrites each sector that changed.

    As on FAT, it takes a flush or a close to record its length, in the sector of its folder.
    """

    def __init__(self, flash: bytearray, chip: Chip, path: str, room: int) -> None:
        """`room` is the length that the file can reach before the drive is full."""
        super().__init__(flash)
        self._flash = flash
        self._chip = chip
        self._path = path
        self._room = room
        self._is_modified = False

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        fits = bytes(data)[: max(0, self._room - self.tell())]
        self._is_modified = True
        if super().write(fits) < len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return len(fits)

    def sync(self) -> None:
        data = self.getvalue()[: len(self._flash)]
        for edge in range(-self._chip.misalignment, len(data), _SECTOR_BYTES):
            start, end = max(0, edge), edge + _SECTOR_BYTES
            if data[start:end] != self._flash[start:end]:
                self._chip.erases[self._path, start] += 1
                if edge < 0 or end > len(data) or self._path in self._chip.in_pieces:
                    self._chip.erases[NEIGHBOURS, 0] += 1
                self._chip.power.rewrite(self._flash, start, data[start:end])

    def flush(self) -> None:
        self.sync()
        if self._is_modified:
            self._chip.rewrite_table(posixpath.dirname(self._path))
            self._flash[:] = self.getvalue()
            self._is_modified = False

    def close(self) -> None:
        try:
            if not self.closed and not self._chip.power.is_cut:
                self.flush()
        finally:
            super().close()

    def __del__(self) -> None:
        """On the board, a file that is dropped unflushed cannot be relied on."""
