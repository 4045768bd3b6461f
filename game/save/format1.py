"""Reads the body of a save of format 1: 48 numbers of 16 bits, then four slots of marks."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from game.physics.units import PLACES
from game.save import sections

if TYPE_CHECKING:
    from game.save.record import Reader

_NUMBER_BYTES = 96
FORMAT_1_BYTES = _NUMBER_BYTES + sections.SLOTS * PLACES
# Each kind of number starts at this index. The options and the records are in today's order.
_FIRST_RECORD = 12
_FIRST_SPARE = 20
_FIRST_STAR = 24
_MAX_BYTE = 0xFF


def sections_of_format_1(read: Reader, start: int) -> dict[int, bytes]:
    data = read(start, _NUMBER_BYTES)
    # A number too large for a byte was out of range anyway, and stays so.
    small = bytes(min(one, _MAX_BYTE) for one in struct.unpack(f"<{len(data) // 2}H", data))
    found = {
        sections.OPTIONS: small[:_FIRST_RECORD],
        sections.RECORDS: data[2 * _FIRST_RECORD : 2 * _FIRST_SPARE],
        sections.EARLIER_STARS: small[_FIRST_STAR:],
    }
    for slot in range(sections.SLOTS):
        marks = read(start + _NUMBER_BYTES + slot * PLACES, PLACES)
        if any(marks):
            found[sections.SLOT + slot] = marks
    return found
