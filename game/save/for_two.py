"""What two players have achieved in the campaign. It is in the heap only while they play it."""

from __future__ import annotations

import struct

from game.modes.catalogue import MEDALS, MISSIONS

# The section has the furthest mission, the most kills in a run, and each mission's medals.
_RECORDS = "<HH"
_RECORD_BYTES = 4
_MAX_RECORD = 0xFFFF


class ProgressForTwo:
    """These are as in `Progress`. The class has no methods, so its module can leave the heap."""

    furthest_mission: int
    most_kills: int
    medals: bytearray


def load_for_two(saved: bytes) -> ProgressForTwo:
    """What is missing starts afresh."""
    saved += bytes(_RECORD_BYTES + MISSIONS)
    progress = ProgressForTwo()
    furthest, progress.most_kills = struct.unpack_from(_RECORDS, saved)
    progress.furthest_mission = max(1, furthest)
    medals = saved[_RECORD_BYTES : _RECORD_BYTES + MISSIONS]
    progress.medals = bytearray([value % (1 << MEDALS) for value in medals])
    return progress


def pack_for_two(progress: ProgressForTwo) -> bytes:
    records = [min(one, _MAX_RECORD) for one in (progress.furthest_mission, progress.most_kills)]
    return struct.pack(_RECORDS, *records) + bytes(progress.medals)
