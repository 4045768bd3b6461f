"""What the player has achieved in the duel, the campaign and the trick shots."""

from __future__ import annotations

import struct

from game.modes.catalogue import MISSIONS, MOST_STARS, TRICKS
from game.modes.medals import MEDALS
from game.save import sections

# The furthest mission, the most kills in a run, then duels won and duels lost at each skill.
_RECORDS = "<8H"
_SKILLS = 3
_LARGEST_RECORD = 0xFFFF


class Progress:
    def __init__(self) -> None:
        self.furthest_mission = 1
        self.most_kills = 0
        # By skill.
        self.duels_won = [0] * _SKILLS
        self.duels_lost = [0] * _SKILLS
        # By trick shot.
        self.stars = bytearray(TRICKS)
        # By mission, a bit for each medal.
        self.medals = bytearray(MISSIONS)

    def load(self, saved: dict[int, bytes]) -> None:
        """What is missing or out of range starts fresh."""
        records = saved.get(sections.RECORDS, b"")
        if len(records) == struct.calcsize(_RECORDS):
            numbers = list(struct.unpack(_RECORDS, records))
            self.furthest_mission = max(1, numbers.pop(0))
            self.most_kills = numbers.pop(0)
            self.duels_won = numbers[:_SKILLS]
            self.duels_lost = numbers[_SKILLS:]
        _copy_up_to(MOST_STARS, saved.get(sections.STARS, b""), self.stars)
        _copy_up_to((1 << MEDALS) - 1, saved.get(sections.MEDALS, b""), self.medals)

    def pack(self) -> dict[int, bytes]:
        numbers = [self.furthest_mission, self.most_kills] + self.duels_won + self.duels_lost
        return {
            sections.RECORDS: struct.pack(_RECORDS, *[min(one, _LARGEST_RECORD) for one in numbers]),
            sections.STARS: bytes(self.stars),
            sections.MEDALS: bytes(self.medals),
        }


def _copy_up_to(most: int, source: bytes, target: bytearray) -> None:
    for index, value in enumerate(source[: len(target)]):
        if value <= most:
            target[index] = value
