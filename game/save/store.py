"""Keeps the save so that a cut during a write leaves the one before: see docs/saves.md."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from game.save import sections
from game.save.record import (
    BLANK,
    DAMAGED,
    MAX_RECORD_BYTES,
    NEWER,
    PIECE_BYTES,
    WHOLE,
    Record,
    is_later,
    read_record,
)
from game.save.ring import Ring

if TYPE_CHECKING:
    from game.save.record import Reader
    from handheld.memory import Memory

SAVE_FILE = "/saves/ricochet.sav"
# The owner puts these bytes at the start of nvm, to start afresh or to restore a file.
_CLEARED = bytes(4)


class Store:
    """A snapshot of the save. Open a new store for each write."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._nvm = nvm = read_record(memory.read_nvm)
        self._ring = ring = Ring(memory, SAVE_FILE)
        newest = _later_of(nvm, ring.newest)
        waiting = read_record(memory.read_waiting)
        self._is_waiting = waiting.state == WHOLE and is_later(waiting, newest)
        self._newest = newest = _later_of(waiting, newest) if waiting.state == WHOLE else newest
        self.sections = newest.sections
        self.from_newer_game = newest.state == NEWER
        self.has_whole_copy = bool(newest.sections)
        # nvm has a record from the first power-up on. If only the file has one, the power was cut.
        self.was_cut = (
            nvm.state == BLANK
            and newest.state == WHOLE
            and not self._is_waiting
            and memory.read_nvm(0, len(_CLEARED)) not in (b"", _CLEARED)
        )
        # Damage means that something may have been lost, and the player has yet to be told.
        self.is_damaged = (
            self.was_cut
            or newest.state == DAMAGED
            or (nvm.state == DAMAGED and not self._is_waiting)
            or bool(newest.sections.get(sections.UNTOLD_DAMAGE))
        )

    def prepare(self) -> None:
        """At power-up, makes both copies the same.

        It creates the file too, so that no save has to wait for that.
        """
        self._keep_damaged()
        if self.from_newer_game or self.is_damaged:
            return
        record = self._newest if self._newest.state == WHOLE else Record(WHOLE)
        if self._ring.newest.state == DAMAGED and self._ring.is_full_size:
            # The damaged file may have held a later save. Once the file is mended, only this
            # section tells the game so.
            record = record.successor()
            record.sections[sections.UNTOLD_DAMAGE] = b"\1"
        self._write_both(record)

    def write(self, changes: dict[int, bytes], over_newer: bool = False) -> None:
        """Changes some sections, and drops any that is empty. Also writes a save that is waiting.

        Nothing is written if the save is whole and unchanged. A newer game's save is replaced only
        with `over_newer`.
        """
        if self.from_newer_game and not over_newer:
            return
        same = all(self.sections.get(tag, b"") == changes[tag] for tag in changes)
        if same and not (self._is_waiting or self.is_damaged or self.from_newer_game):
            self._memory.drop_waiting()
            return
        memory = self._memory
        if not self._keep_damaged() and self._nvm.state == DAMAGED:
            memory.write_nvm(MAX_RECORD_BYTES, _pieces_of(memory.read_nvm))
        record = self._newest.successor()
        record.sections.update(changes)
        record.sections[sections.UNTOLD_DAMAGE] = b""
        parts = record.pack()
        is_nvm_sound = self._nvm.state == WHOLE
        may_spare_nvm = not memory.is_plugged_in() and self._ring.is_full_size and is_nvm_sound
        if may_spare_nvm and self._ring.add(parts):
            memory.drop_waiting()
        elif not (memory.hold_for_nvm(parts) and is_nvm_sound):
            self._write_both(record)

    def _write_both(self, record: Record) -> None:
        """Writes the record to each copy that lacks it.

        A copy that holds the only whole save is written last.
        """
        ring = self._ring
        parts = record.pack()
        file_is_due = is_later(record, ring.newest) or ring.can_grow()
        file_goes_last = not ring.is_full_size and is_later(ring.newest, self._nvm)
        is_kept = False
        if file_is_due and not file_goes_last:
            is_kept = ring.add(parts)
        if is_later(record, self._nvm):
            is_kept = self._memory.write_nvm(0, parts) or is_kept
        if file_is_due and file_goes_last:
            is_kept = ring.add(parts) or is_kept
        if is_kept:
            self._memory.drop_waiting()

    def _reader_of(self, path: str) -> Reader:
        return lambda start, size: self._memory.read_file(path, start, size)

    def _keep_damaged(self) -> bool:
        """Copies each damaged record to a file of its own, and says whether that worked."""
        kept = True
        for record, read in (
            (self._nvm, self._memory.read_nvm),
            (self._ring.newest, self._ring.read_newest),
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


def _later_of(one: Record, other: Record) -> Record:
    """Returns the later record, or `other` in a tie. The earlier lets go of its sections."""
    later, earlier = (one, other) if is_later(one, other) else (other, one)
    earlier.sections = {}
    return later


def _pieces_of(read: Reader) -> list[bytes]:
    return [read(start, PIECE_BYTES) for start in range(0, MAX_RECORD_BYTES, PIECE_BYTES)]
