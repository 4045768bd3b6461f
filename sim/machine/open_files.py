"""Files that the program has opened on the drive."""

import io

from sim.firmware.memory import Power

_SECTOR_BYTES = 4096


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
