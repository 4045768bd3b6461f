"""What a save holds: a row of 16-bit numbers, then the editor's levels."""

from __future__ import annotations

from array import array

from micropython import const

# Places in `numbers`. They are part of the format, so never move one.
VOLUME = const(0)
MUTE = const(1)
SCREEN = const(2)
LIGHTS = const(3)
STEERING = const(4)
AIMING_LINE = const(5)
RIVALS = const(6)
SKILL = const(7)
GOAL = const(8)
CRATES = const(9)
SENTRIES = const(10)
PARTY_RIVALS = const(11)
FURTHEST = const(12)
MOST_KILLS = const(13)
# One for each skill.
DUELS_WON = const(14)
DUELS_LOST = const(17)
# One for each trick shot.
STARS = const(24)
NUMBERS = const(48)

SLOTS = const(4)
SLOT_BYTES = const(280)

# The least, the first and the greatest value of each option.
RANGES = b"\1\3\5\0\0\1\1\4\5\0\2\5\0\0\1\0\0\1\1\1\3\0\0\2\1\5\x09\0\1\1\0\1\1\0\0\2"


def fresh_numbers() -> array[int]:
    numbers = array("H", bytes(2 * NUMBERS))
    for place in range(FURTHEST):
        numbers[place] = RANGES[3 * place + 1]
    numbers[FURTHEST] = 1
    return numbers


def raise_to(numbers: array[int], place: int, value: int) -> None:
    """Keeps a record."""
    if numbers[place] < value <= 0xFFFF:
        numbers[place] = value
