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

# The first and the last position are never written, since they can share a sector with other files.
_POSITIONS = 23
_USED_POSITIONS = _POSITIONS - 2
# Neighbours can share a sector, so each write skips a position. With an odd count, all get a turn.
_STEP = 2
RING_BYTES = _POSITIONS * MAX_RECORD_BYTES
# A new file also takes room in its folder, which may have to be made.
_FOLDER_BYTES = 4096
_TINY_FILE = "/ricochet/edition.txt"
_ERASED = b"\xff"
# Earlier versions filled the file with zeros.
_PADDING = b"\0\xff"


class Ring:
    """A snapshot of the file. One from an earlier version is shorter, and is only read."""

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

    def is_safe(self) -> bool:
        return self.is_full_size and can_bear_cuts(self._memory, self._path)

    def add(self, parts: list[bytes]) -> bool:
        """Writes a record, unless a cut could harm anything else. Returns whether that worked."""
        position = 1 + (self._start // MAX_RECORD_BYTES - 1 + _STEP) % _USED_POSITIONS
        start = position * MAX_RECORD_BYTES
        return self.is_safe() and self._memory.overwrite(self._path, start, parts)


def can_bear_cuts(memory: Memory, path: str) -> bool:
    """In a file that lies in one piece, all sectors but those at its two ends are its own."""
    return memory.is_in_one_piece(path, _TINY_FILE)


def has_room(memory: Memory) -> bool:
    return memory.free_bytes() >= RING_BYTES + _FOLDER_BYTES


def new_ring(record: list[bytes]) -> list[bytes]:
    """Returns the parts of a file of full size, which holds only these parts of a record."""
    padding = _ERASED * PIECE_BYTES
    start = [padding] * (MAX_RECORD_BYTES // PIECE_BYTES) + record
    pieces, rest = divmod(RING_BYTES - sum(map(len, start)), PIECE_BYTES)
    return start + [padding[:rest]] + [padding] * pieces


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
