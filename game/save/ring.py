"""The save's file: a ring of records, written in turn so that its sectors wear evenly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.record import (
    BLANK,
    DAMAGED,
    MAX_RECORD_BYTES,
    PIECE_BYTES,
    WHOLE,
    Record,
    is_later,
    read_header,
    read_record,
)

if TYPE_CHECKING:
    from typing import IO

    from game.save.record import Reader
    from handheld.memory import Memory

# Neighbours can share a sector, so each write skips a position. With an odd count, all get a turn.
_POSITIONS = 21
_STEP = 2
RING_BYTES = _POSITIONS * MAX_RECORD_BYTES
_ERASED = b"\xff"
# Earlier versions filled the file with zeros.
_PADDING = b"\0\xff"


class Ring:
    """A snapshot of the file. An earlier version or a full drive leaves it with one record."""

    def __init__(self, memory: Memory, path: str) -> None:
        self._memory = memory
        self._path = path
        try:
            # The file is opened only once, since finding it takes longer than reading it.
            with open(path, "rb") as file:
                self.newest, self._start = find_newest(lambda at, size: _read_at(file, at, size))
                self.is_full_size = bool(_read_at(file, RING_BYTES - 1, 1))
        except OSError:
            self.newest, self._start = Record(BLANK), 0
            self.is_full_size = False

    def read_newest(self, start: int, size: int) -> bytes:
        return self._memory.read_file(self._path, self._start + start, size)

    def can_grow(self) -> bool:
        return not self.is_full_size and self._memory.free_bytes() >= RING_BYTES

    def add(self, parts: list[bytes]) -> bool:
        """Writes a record, and returns whether that worked.

        Only in a file of full size is the record before it sure to survive a power cut.
        """
        if self.is_full_size:
            start = (self._start + _STEP * MAX_RECORD_BYTES) % RING_BYTES
            return self._memory.overwrite(self._path, start, parts)
        if self.can_grow():
            pieces, rest = divmod(RING_BYTES - sum(map(len, parts)), PIECE_BYTES)
            parts = parts + [_ERASED * rest] + [_ERASED * PIECE_BYTES] * pieces
        return self._memory.write_file(self._path, parts)


def find_newest(read: Reader) -> tuple[Record, int]:
    """Returns the latest whole record and its offset, or else a damaged or a blank record."""
    starts = range(0, RING_BYTES, MAX_RECORD_BYTES)
    # Only the headers are compared, since checking every record would take too long.
    untried = {start: read_header(read, start) for start in starts}
    while untried:
        latest = min(untried)
        for start in untried:
            if is_later(untried[start], untried[latest]):
                latest = start
        if untried.pop(latest).state < WHOLE:
            break
        record = read_record(_from(read, latest))
        if record.state >= WHOLE:
            return record, latest
    for start in starts:
        # Only this game writes the file, so anything in it but padding was a save.
        if read(start, PIECE_BYTES).strip(_PADDING):
            return Record(DAMAGED), start
    return Record(BLANK), 0


def _from(read: Reader, offset: int) -> Reader:
    return lambda start, size: read(offset + start, size)


def _read_at(file: IO[bytes], start: int, size: int) -> bytes:
    file.seek(start)
    return file.read(size)
