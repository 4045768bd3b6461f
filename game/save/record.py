"""The bytes of a save. Every version keeps this header and checksum: see docs/saves.md."""

from __future__ import annotations

import struct
from array import array
from binascii import crc32

from micropython import const

from game.save.progress import FURTHEST, NUMBERS, RANGES, SLOT_BYTES, SLOTS, STARS, fresh_numbers

VERSION = const(1)
HEADER_BYTES = const(12)
_MAGIC = b"RICO"
# Magic, version, length of the body and sequence number. The body and a CRC-32 of all follow.
_HEADER = "<4sHHI"
_CHECKSUM_BYTES = const(4)
_MOST_BYTES = const(8192)
_BODY_BYTES = const(1216)
_MARKS = const(20)


def size_of(header: bytes) -> int:
    """The length of the whole record that starts so, or 0 if none does."""
    if len(header) < HEADER_BYTES or header[:4] != _MAGIC:
        return 0
    size: int = HEADER_BYTES + struct.unpack_from(_HEADER, header)[2] + _CHECKSUM_BYTES
    return size if size <= _MOST_BYTES else 0


def rank_of(record: bytes) -> tuple[int, int]:
    """The version and the sequence number; both 0 if the record is damaged."""
    size = size_of(record)
    if size and len(record) >= size:
        _, version, length, sequence = struct.unpack_from(_HEADER, record)
        end = size - _CHECKSUM_BYTES
        whole = record[end:size] == _checksum(memoryview(record)[:end])
        if whole and (version > VERSION or (version == VERSION and length == _BODY_BYTES)):
            return version, sequence
    return 0, 0


def pack(numbers: array[int], levels: list[bytes], sequence: int) -> bytearray:
    record = bytearray(struct.pack(_HEADER, _MAGIC, VERSION, _BODY_BYTES, sequence & 0xFFFFFFFF))
    record.extend(bytes(numbers))
    for marks in levels:
        record.extend(marks)
    record.extend(_checksum(record))
    return record


def numbers_in(record: bytes) -> array[int]:
    """Fresh ones unless the record is whole and ours. A value out of range is left fresh."""
    numbers = fresh_numbers()
    if rank_of(record)[0] == VERSION:
        for place, value in enumerate(struct.unpack_from(f"<{NUMBERS}H", record, HEADER_BYTES)):
            if place < FURTHEST:
                fits = RANGES[3 * place] <= value <= RANGES[3 * place + 2]
            else:
                fits = value <= 3 if place >= STARS else value >= numbers[place]
            if fits:
                numbers[place] = value
    return numbers


def levels_in(record: bytes) -> list[bytes]:
    """For each slot, a mark for each tile: see `level_marks`. An empty slot is all floor."""
    levels = [bytes(SLOT_BYTES)] * SLOTS
    if rank_of(record)[0] == VERSION:
        for slot in range(SLOTS):
            start = HEADER_BYTES + 2 * NUMBERS + slot * SLOT_BYTES
            marks = bytes(record[start : start + SLOT_BYTES])
            if max(marks) < _MARKS:
                levels[slot] = marks
    return levels


def _checksum(data: bytearray | memoryview) -> bytes:
    return struct.pack("<I", crc32(data))
