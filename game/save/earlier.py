"""Carries over what was won up to 2.2.0, on levels that have moved since.

The sections that it reads stay as they are, and it is applied at every start.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.catalogue import MAX_STARS, NO_LIFE_LOST, OPEN_UNSOLVED
from game.save import sections

if TYPE_CHECKING:
    from game.save.progress import Progress

# These are today's numbers of the trick shots, in the order that they had then.
_TRICK_NUMBERS = (
    1, 2, 3, 5, 7, 8, 9, 10, 12, 13, 15, 16, 18, 19, 21, 22, 24, 26,
    27, 29, 31, 33, 34, 36, 4, 6, 17, 11, 28, 20, 32, 23, 14, 25, 30, 35,
)  # fmt: skip
# Each level of Hall of Mirrors has its key among the level results, and its mission's number.
_HALL_MISSIONS = (
    (b"\xfe\x6d\x4b\xb0", 4),
    (b"\xe1\x55\x97\x3a", 13),
    (b"\xe8\x69\xb1\x86", 19),
    (b"\x12\xd5\x38\xf5", 22),
    (b"\xa2\x72\xf5\xd2", 26),
    (b"\x63\xc4\x0e\xaa", 29),
)


def carry_over(progress: Progress, saved: dict[int, bytes]) -> None:
    progress.tricks_left_open = b""
    if earlier := saved.get(sections.EARLIER_STARS):
        for number, stars in zip(_TRICK_NUMBERS, earlier + bytes(len(_TRICK_NUMBERS))):
            if 0 < stars <= MAX_STARS:
                progress.stars[number - 1] = max(progress.stars[number - 1], stars)
            elif len(progress.tricks_left_open) < OPEN_UNSOLVED:
                progress.tricks_left_open += bytes((number,))
    results = saved.get(sections.LEVEL_RESULTS, b"")
    for key, number in _HALL_MISSIONS:
        # A level earns all its stars as a mission earns this medal: by a win without a death.
        if key + bytes((MAX_STARS,)) in results:
            progress.medals[number - 1] |= NO_LIFE_LOST
