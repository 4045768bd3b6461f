"""The bytes of a save. Every version keeps this header and checksum: see docs/saves.md."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from game.save.progress import FURTHEST, NUMBERS, RANGES, SLOT_BYTES, SLOTS, STARS, fresh_numbers

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

VERSION = const(1)
# Magic, version, length of the body and sequence number. The body and a CRC-32 of all follow.
_HEADER = "<4sHHI"
_HEADER_BYTES = const(12)
_BODY_BYTES = const(1216)
# The header and the numbers.
_FIRST = const(108)
# The CRC-32 of any bytes that end in their own.
_WHOLE = const(0x2144DF1C)
# More saves than a handheld ever makes. A newer game's copy is this far ahead of its sequence
# number, so it yields only to the save that the owner chose to put in its place.
_LEAD = const(1 << 24)
# How many marks there are.
_MOST = const(20)


def read_record(read: Callable[[int, int], bytes]) -> tuple[int, int, list[bytes]]:
    """The version, or 0 if it is damaged; the sequence number; and its parts, if it is ours.

    The parts are the header with the numbers, each slot, and the checksum. In one piece a record
    may not fit a fragmented heap.
    """
    data = read(0, _FIRST)
    parts = [data]
    if len(data) >= _HEADER_BYTES and data[:4] == b"RICO":
        _, version, length, sequence = struct.unpack_from(_HEADER, data)
        size = _HEADER_BYTES + length + 4
        total = crc32(data[:size])
        ours = version == VERSION and length == _BODY_BYTES
        for start in range(_FIRST, size, SLOT_BYTES):
            data = read(start, min(SLOT_BYTES, size - start))
            total = crc32(data, total)
            if ours:
                parts.append(data)
        if total == _WHOLE and version > VERSION:
            return version, sequence + _LEAD, []
        if total == _WHOLE and ours and len(data) == 4:
            return version, sequence, parts
    return 0, 0, []


def pack(numbers: array[int], levels: list[bytes], sequence: int) -> list[bytes]:
    data = struct.pack(_HEADER, b"RICO", VERSION, _BODY_BYTES, sequence & 0xFFFFFFFF)
    parts = [data + bytes(numbers)] + levels
    total = 0
    for data in parts:
        total = crc32(data, total)
    return parts + [struct.pack("<I", total)]


def numbers_in(parts: list[bytes]) -> array[int]:
    """Fresh ones if there is no record. A value out of range is left fresh."""
    numbers = fresh_numbers()
    if parts:
        for place, value in enumerate(struct.unpack_from(f"<{NUMBERS}H", parts[0], _HEADER_BYTES)):
            if place < FURTHEST:
                fits = RANGES[3 * place] <= value <= RANGES[3 * place + 2]
            else:
                fits = value <= 3 if place >= STARS else value >= numbers[place]
            if fits:
                numbers[place] = value
    return numbers


def levels_in(parts: list[bytes]) -> list[bytes]:
    """For each slot, a mark for each tile: see `level_marks`. An empty slot is all floor."""
    levels = [bytes(SLOT_BYTES)] * SLOTS
    for slot, marks in enumerate(parts[1:-1]):
        if max(marks) < _MOST:
            levels[slot] = marks
    return levels
