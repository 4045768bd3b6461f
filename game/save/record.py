"""The bytes of a save. Every version keeps this header and checksum: see docs/saves.md."""

from __future__ import annotations

import struct
from binascii import crc32
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    # A reader takes an offset and a size, and returns those bytes.
    Reader = Callable[[int, int], bytes]

VERSION = 2
# A record fits in one sector of the drive, and in half of nvm.
MAX_RECORD_BYTES = 4096

# A record's `state` says what was found where a save may be kept.
BLANK = 0
DAMAGED = 1
WHOLE = 2
# A NEWER record is whole, but a later version of the game wrote it.
NEWER = 3

_MAGIC = b"RICO"
# The header is the magic bytes, the version, the length of the body and the sequence number. The
# body follows, and then a CRC-32 of both.
_HEADER = "<4sHHI"
_HEADER_BYTES = 12
# The body is a series of sections. Each is a tag, a length and that many bytes.
_SECTION = "<BH"
_SECTION_BYTES = 3
_CHECKSUM_BYTES = 4
# A record is read in pieces, since a fragmented heap may have no room for a whole one.
PIECE_BYTES = 512
# Sequence numbers wrap at this, and are compared by their difference.
_SEQUENCES = 1 << 32
# A newer game's record counts as this far ahead of its sequence number. No handheld makes so many
# saves, so only a save that the owner chose to put in its place can overtake it.
_NEWER_GAMES_LEAD = 1 << 24


class Record:
    def __init__(self, state: int, sequence: int = 0) -> None:
        self.state = state
        self.sequence = sequence
        self.sections: dict[int, bytes] = {}

    def successor(self) -> Record:
        """Returns a copy to change and write, with the next sequence number."""
        record = Record(WHOLE, (_effective_sequence(self) + 1) % _SEQUENCES)
        record.sections.update(self.sections)
        return record

    def excess_bytes(self) -> int:
        """Returns by how much the record is too large, or 0."""
        size = sum([_SECTION_BYTES + len(data) for data in self.sections.values() if data])
        return max(0, _HEADER_BYTES + size + _CHECKSUM_BYTES - MAX_RECORD_BYTES)

    def pack(self) -> list[bytes]:
        """Returns the record's bytes in parts, to be written one after another."""
        if self.excess_bytes():
            raise ValueError("the save is too large")
        body = []
        for tag in sorted(self.sections):
            if data := self.sections[tag]:
                body += [struct.pack(_SECTION, tag, len(data)), data]
        length = sum(map(len, body))
        parts = [struct.pack(_HEADER, _MAGIC, VERSION, length, self.sequence)] + body
        checksum = 0
        for data in parts:
            checksum = crc32(data, checksum)
        return parts + [struct.pack("<I", checksum)]


def read_header(read: Reader, start: int) -> Record:
    """Returns what a record's header claims, unchecked and without the sections."""
    header = read(start, _HEADER_BYTES)
    if len(header) < _HEADER_BYTES or not header.startswith(_MAGIC):
        return Record(BLANK)
    _, version, _, sequence = struct.unpack(_HEADER, header)
    return Record(NEWER if version > VERSION else WHOLE, sequence)


def read_record(read: Reader, rival: Record | None = None) -> Record:
    """Reads and checks a record. A record of format 1 is converted to today's sections.

    The sections may be left out if `rival` is at least as late, as the heap may not hold both.
    """
    header = read(0, _HEADER_BYTES)
    if len(header) < _HEADER_BYTES or header[: len(_MAGIC)] != _MAGIC:
        # nvm that was never written holds anything at all, so only a near miss counts as damage.
        matches = sum(one == other for one, other in zip(header, _MAGIC))
        return Record(DAMAGED if matches >= len(_MAGIC) // 2 else BLANK)
    _, version, length, sequence = struct.unpack(_HEADER, header)
    end = _HEADER_BYTES + length
    checksum = 0
    for start in range(0, end, PIECE_BYTES):
        checksum = crc32(read(start, min(PIECE_BYTES, end - start)), checksum)
    if read(end, _CHECKSUM_BYTES) != struct.pack("<I", checksum):
        return Record(DAMAGED)
    record = Record(NEWER if version > VERSION else WHOLE, sequence)
    if version == VERSION:
        is_needed = rival is None or is_later(record, rival)
        return _read_sections(record, read, end) if is_needed else record
    if version == 1:
        # The import is here because few saves are so old.
        from game.save.format1 import FORMAT_1_BYTES, sections_of_format_1

        if length == FORMAT_1_BYTES:
            record.sections = sections_of_format_1(read, _HEADER_BYTES)
            return record
    return record if version > VERSION else Record(DAMAGED)


def pieces_of(read: Reader) -> list[bytes]:
    """Returns all that a record could take up, unchecked."""
    return [read(start, PIECE_BYTES) for start in range(0, MAX_RECORD_BYTES, PIECE_BYTES)]


def is_later(one: Record, other: Record) -> bool:
    if one.state < WHOLE or other.state < WHOLE:
        return one.state >= WHOLE
    return (
        0 < (_effective_sequence(one) - _effective_sequence(other)) % _SEQUENCES < _SEQUENCES // 2
    )


def _effective_sequence(record: Record) -> int:
    return record.sequence + (_NEWER_GAMES_LEAD if record.state == NEWER else 0)


def _read_sections(record: Record, read: Reader, end: int) -> Record:
    at = _HEADER_BYTES
    while at + _SECTION_BYTES <= end:
        tag, length = struct.unpack(_SECTION, read(at, _SECTION_BYTES))
        at += _SECTION_BYTES
        record.sections[tag] = read(at, min(length, end - at))
        at += length
    return record if at == end else Record(DAMAGED)
