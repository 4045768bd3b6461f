"""The bytes of a save. Every version keeps this header and checksum: see docs/saves.md."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from game.save.progress import FURTHEST, NUMBERS, RANGES, SLOT_BYTES, SLOTS, STARS, fresh_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

VERSION = const(1)
# Magic, version, length of the body and sequence number. The body and a CRC-32 of all follow.
_HEADER = "<4sHHI"
_HEADER_BYTES = const(12)
_BODY_BYTES = const(1216)
_SIZE = const(_HEADER_BYTES + _BODY_BYTES + 4)
# The CRC-32 of any bytes that end in their own.
_WHOLE = const(0x2144DF1C)
# More saves than a handheld ever makes. A newer game's copy is this far ahead of its sequence
# number, so it yields only to the save that the owner chose to put in its place.
_LEAD = const(1 << 24)
_MARKS = const(20)


def read_record(read: Callable[[int, int], bytes]) -> tuple[int, int, bytes]:
    """The version, or 0 if it is damaged; the sequence number; and the bytes, if they are ours."""
    record = read(0, _SIZE)
    if len(record) >= _HEADER_BYTES:
        magic, version, length, sequence = struct.unpack_from(_HEADER, record)
        size = _HEADER_BYTES + length + 4
        if magic == b"RICO" and (version > VERSION or (version == VERSION and size == _SIZE)):
            total = crc32(memoryview(record)[:size])
            # In pieces, since a newer game's record may not fit the heap.
            for start in range(_SIZE, size, _SIZE):
                total = crc32(read(start, min(_SIZE, size - start)), total)
            if total == _WHOLE:
                if version > VERSION:
                    return version, sequence + _LEAD, b""
                return version, sequence, record
    return 0, 0, b""


def pack(numbers: array[int], levels: list[bytes], sequence: int) -> bytearray:
    record = bytearray(_SIZE)
    struct.pack_into(_HEADER, record, 0, b"RICO", VERSION, _BODY_BYTES, sequence & 0xFFFFFFFF)
    start = _HEADER_BYTES
    for data in [bytes(numbers)] + levels:
        record[start : start + len(data)] = data
        start += len(data)
    struct.pack_into("<I", record, start, crc32(memoryview(record)[:start]))
    return record


def numbers_in(record: bytes) -> array[int]:
    """Fresh ones if there is no record. A value out of range is left fresh."""
    numbers = fresh_numbers()
    if record:
        for place, value in enumerate(struct.unpack_from(f"<{NUMBERS}H", record, _HEADER_BYTES)):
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
    for slot in range(SLOTS):
        start = _HEADER_BYTES + 2 * NUMBERS + slot * SLOT_BYTES
        marks = bytes(record[start : start + SLOT_BYTES])
        if marks and 0 < max(marks) < _MARKS:
            levels[slot] = marks
    return levels
