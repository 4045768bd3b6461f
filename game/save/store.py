"""Keeps two copies of the save, so that a cut while one is written leaves the other."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from game.save.record import (
    BLANK,
    DAMAGED,
    MOST_RECORD_BYTES,
    NEWER,
    PIECE_BYTES,
    WHOLE,
    Record,
    is_later,
    read_record,
)

if TYPE_CHECKING:
    from typing import IO

    from game.save.record import Reader
    from handheld.memory import Memory

SAVE_FILE = "/saves/ricochet.sav"
# What the file is created with, and what flash holds between an erase and a write.
_PADDING = b"\0\xff"


class Store:
    """The save as it is now. Open it afresh for each write."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._nvm = read_record(memory.read_nvm)
        self._file = self._read_file()
        self._file_is_behind = is_later(self._nvm, self._file)
        self._newest = self._nvm if self._file_is_behind else self._file
        self.sections = self._newest.sections
        self.from_newer_game = self._newest.state == NEWER
        self.has_whole_copy = self._newest.state >= WHOLE
        # nvm is written first, so damage to the file alone has cost nothing.
        self.is_damaged = self._nvm.state == DAMAGED or self._newest.state == DAMAGED

    def prepare(self) -> None:
        """At power-up, so that no save has to wait the second that it takes to create the file."""
        self._keep_damaged()
        # Rewriting the file is safe only if it holds nothing that nvm lacks.
        is_spare = self._file.state == BLANK or (
            self._nvm.state == WHOLE and not is_later(self._file, self._nvm)
        )
        too_short = not self._memory.read_file(SAVE_FILE, MOST_RECORD_BYTES - 1, 1)
        if is_spare and (too_short or self._file_is_behind) and not self.from_newer_game:
            parts = self._nvm.pack() if self.has_whole_copy else []
            padding = bytes(MOST_RECORD_BYTES - sum(map(len, parts)))
            self._memory.write_file(SAVE_FILE, parts + [padding])

    def write(self, changes: dict[int, bytes], over_newer: bool = False) -> None:
        """Changes some sections; an empty one is dropped.

        Writes nothing if the save is whole and the same, or over a newer game's unless told to.
        """
        if self.from_newer_game and not over_newer:
            return
        same = all(self.sections.get(tag, b"") == changes[tag] for tag in changes)
        if same and not (self.is_damaged or self.from_newer_game):
            return
        if not self._keep_damaged() and self._nvm.state == DAMAGED:
            self._memory.write_nvm(MOST_RECORD_BYTES, _pieces_of(self._memory.read_nvm))
        # The file is all that is left while nvm is erased.
        if self._file_is_behind and self._nvm.state == WHOLE:
            self._memory.write_file(SAVE_FILE, self._nvm.pack())
        record = self._newest.successor()
        record.sections.update(changes)
        parts = record.pack()
        self._memory.write_nvm(0, parts)
        self._memory.write_file(SAVE_FILE, parts)

    def _read_file(self) -> Record:
        try:
            # Opened once, since finding it takes longer than reading it.
            with open(SAVE_FILE, "rb") as file:
                record = read_record(lambda start, size: _read_at(file, start, size))
                # Only this game writes the file, so anything in it but padding was a save.
                junk = record.state == BLANK and _read_at(file, 0, PIECE_BYTES).strip(_PADDING)
        except OSError:
            return Record(BLANK)
        return Record(DAMAGED) if junk else record

    def _reader_of(self, path: str) -> Reader:
        return lambda start, size: self._memory.read_file(path, start, size)

    def _keep_damaged(self) -> bool:
        """Copies each damaged record to a file of its own, and says whether that worked."""
        kept = True
        for record, read in (
            (self._nvm, self._memory.read_nvm),
            (self._file, self._reader_of(SAVE_FILE)),
        ):
            if record.state == DAMAGED:
                pieces = _pieces_of(read)
                checksum = 0
                for piece in pieces:
                    checksum = crc32(piece, checksum)
                path = f"/saves/damaged-{checksum:08x}.sav"
                # Read back whole, since a cut may have left it half written.
                there = _pieces_of(self._reader_of(path)) == pieces
                kept = (there or self._memory.write_file(path, pieces)) and kept
        return kept


def _pieces_of(read: Reader) -> list[bytes]:
    return [read(start, PIECE_BYTES) for start in range(0, MOST_RECORD_BYTES, PIECE_BYTES)]


def _read_at(file: IO[bytes], start: int, size: int) -> bytes:
    file.seek(start)
    return file.read(size)
