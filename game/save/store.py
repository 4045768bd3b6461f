"""Keeps the save so that a cut during a write leaves the one before: see docs/saves.md."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from game.save import sections
from game.save.level_results import RESULT_BYTES
from game.save.record import (
    BLANK,
    DAMAGED,
    MAX_RECORD_BYTES,
    NEWER,
    WHOLE,
    Record,
    is_later,
    pieces_of,
    read_record,
)
from game.save.ring import Ring, has_room

if TYPE_CHECKING:
    from game.save.record import Reader
    from handheld.memory import Memory

SAVE_FILE = "/saves/ricochet.sav"
# The owner puts these bytes at the start of nvm, to start afresh or to restore a file.
_CLEARED = bytes(4)
# nvm ends with these bytes once the file has held a record.
_HAS_FILE = b"has file"
_HAS_FILE_AT = 2 * MAX_RECORD_BYTES - len(_HAS_FILE)
# The section of untold damage holds one of these.
_WAS_DAMAGED = b"\1"
_WAS_GONE = b"\2"


class Store:
    """A snapshot of the save. Open a new store for each write."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._ring = ring = Ring(memory, SAVE_FILE)
        self._nvm = nvm = read_record(memory.read_nvm, ring.newest)
        newest = _later_of(nvm, ring.newest)
        waiting = read_record(memory.read_waiting, newest)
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
        untold = newest.sections.get(sections.UNTOLD_DAMAGE)
        # Damage means that something may have been lost, and the player has yet to be told.
        self.is_damaged = (
            self.was_cut
            or newest.state == DAMAGED
            or (nvm.state == DAMAGED and not self._is_waiting)
            or bool(untold)
        )
        self._expects_file = (
            nvm.state != BLANK and memory.read_nvm(_HAS_FILE_AT, len(_HAS_FILE)) == _HAS_FILE
        )
        self.is_gone = untold == _WAS_GONE or (self._expects_file and ring.newest.state == BLANK)

    def is_in_file(self) -> bool:
        """Returns whether the file has the latest save."""
        return self._ring.newest.state == WHOLE and not is_later(self._newest, self._ring.newest)

    def awaits_first_file(self) -> bool:
        return not (self._ring.is_full_size or self._expects_file or self.from_newer_game)

    def lacks_safe_file(self) -> bool:
        return not (self._ring.is_safe() or self.from_newer_game)

    def is_at_risk(self) -> bool:
        """Returns whether saves must go to nvm alone, and the next power-up will not mend that."""
        return not has_room(self._memory) if self.awaits_first_file() else self.lacks_safe_file()

    def prepare(self) -> None:
        """At power-up, makes both copies the same."""
        self._keep_damaged()
        if self.from_newer_game or self.is_damaged:
            return
        ring = self._ring
        record = self._newest if self._newest.state == WHOLE else Record(WHOLE)
        if self._expects_file and ring.newest.state < WHOLE and ring.is_safe():
            # The file may have held a later save. Once it is mended, only this section says so.
            record = record.successor()
            record.sections[sections.UNTOLD_DAMAGE] = _WAS_GONE if self.is_gone else _WAS_DAMAGED
        if self._write_both(record) and ring.is_full_size and not self._expects_file:
            self._memory.write_nvm(_HAS_FILE_AT, [_HAS_FILE])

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
            memory.write_nvm(MAX_RECORD_BYTES, pieces_of(memory.read_nvm))
        record = self._newest.successor()
        record.sections.update(changes)
        record.sections[sections.UNTOLD_DAMAGE] = b""
        _make_room(record)
        parts = record.pack()
        is_nvm_sound = self._nvm.state == WHOLE
        if is_nvm_sound and self._ring.add(parts):
            memory.drop_waiting()
        elif not (memory.hold_for_nvm(parts) and is_nvm_sound):
            self._write_both(record)

    def _write_both(self, record: Record) -> bool:
        """Writes the record to each copy that lacks it, and returns whether the file has it.

        The file goes first, since a cut there leaves the record before.
        """
        parts = record.pack()
        is_in_file = not is_later(record, self._ring.newest) or self._ring.add(parts)
        is_in_nvm = not is_later(record, self._nvm) or self._memory.write_nvm(0, parts)
        if is_in_file or is_in_nvm:
            self._memory.drop_waiting()
        return is_in_file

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
                pieces = pieces_of(read)
                checksum = 0
                for piece in pieces:
                    checksum = crc32(piece, checksum)
                path = f"/saves/damaged-{checksum:08x}.sav"
                # Read back whole, since a cut may have left it half written.
                there = pieces_of(self._reader_of(path)) == pieces
                kept = (there or self._memory.write_file(path, pieces)) and kept
        return kept


def _later_of(one: Record, other: Record) -> Record:
    """Returns the later record, or `other` in a tie. The earlier lets go of its sections."""
    later, earlier = (one, other) if is_later(one, other) else (other, one)
    earlier.sections = {}
    return later


def _make_room(record: Record) -> None:
    """If every section is at its largest at once, the oldest results of level files give way."""
    if excess := record.excess_bytes():
        results = record.sections.get(sections.LEVEL_RESULTS, b"")
        record.sections[sections.LEVEL_RESULTS] = results[excess + -excess % RESULT_BYTES :]
