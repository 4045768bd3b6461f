"""What the player has achieved in the duel, the campaign and the trick shots."""

from __future__ import annotations

import struct

from game.modes.catalogue import MAX_STARS, MEDALS, MISSIONS, TRICKS
from game.save import sections
from game.save.earlier import carry_over
from game.save.options import Options, load_options, pack_options

# The records are the furthest mission, the most kills in a run, and then the duels won and the
# duels lost at each skill. A section of another length starts afresh, so give a new record a
# section of its own.
_RECORDS = "<8H"
_SKILLS = 3
_MAX_RECORD = 0xFFFF


class Progress:
    """The player's records. The class has no methods, so that its module can leave the heap."""

    furthest_mission: int
    most_kills: int
    # These two lists are indexed by skill.
    duels_won: list[int]
    duels_lost: list[int]
    # There is a count of stars for each trick shot.
    stars: bytearray
    # The trick shots of these numbers are open, since they were in an earlier release.
    tricks_left_open: bytes
    # There is a byte for each mission, with a bit for each medal.
    medals: bytearray


def load_progress(saved: dict[int, bytes]) -> Progress:
    """A value that is missing or out of range starts afresh."""
    size = struct.calcsize(_RECORDS)
    records = saved.get(sections.RECORDS, b"")
    numbers = list(struct.unpack(_RECORDS, records if len(records) == size else bytes(size)))
    progress = Progress()
    progress.furthest_mission = max(1, numbers.pop(0))
    progress.most_kills = numbers.pop(0)
    progress.duels_won = numbers[:_SKILLS]
    progress.duels_lost = numbers[_SKILLS:]
    progress.stars = _each_up_to(MAX_STARS, saved.get(sections.STARS, b""), TRICKS)
    progress.medals = _each_up_to((1 << MEDALS) - 1, saved.get(sections.MEDALS, b""), MISSIONS)
    carry_over(progress, saved)
    return progress


def pack_progress(progress: Progress) -> dict[int, bytes]:
    numbers = [progress.furthest_mission, progress.most_kills]
    numbers += progress.duels_won + progress.duels_lost
    return {
        sections.RECORDS: struct.pack(_RECORDS, *[min(one, _MAX_RECORD) for one in numbers]),
        sections.STARS: bytes(progress.stars),
        sections.MEDALS: bytes(progress.medals),
    }


def unpack_sections(saved: dict[int, bytes]) -> tuple[Options, Progress]:
    """Returns the options and the progress, which the game always loads together."""
    return load_options(saved.get(sections.OPTIONS, b"")), load_progress(saved)


def pack_sections(options: Options, progress: Progress) -> dict[int, bytes]:
    packed = pack_progress(progress)
    packed[sections.OPTIONS] = pack_options(options)
    return packed


def _each_up_to(maximum: int, saved: bytes, count: int) -> bytearray:
    return bytearray(value if value <= maximum else 0 for value in (saved + bytes(count))[:count])
