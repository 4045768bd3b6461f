"""Which levels the game has, and which mode plays one. Play itself needs none of this."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.modes import Match
    from game.rules.world import Level

MISSIONS = const(30)
TRICKS = const(24)
# Missions from one checkpoint to the next.
_STAGE = const(5)
# From here three lives seldom last five missions, so the checkpoints are closer.
_LATE = const(11)
_LATE_STAGE = const(2)
# The last missions of the thirty each have their own.
_FINALE = const(25)


def checkpoint(number: int) -> int:
    """The mission from which someone who has reached this one may continue."""
    if _FINALE <= number <= MISSIONS:
        return number
    return number - (number - 1) % (_STAGE if number < _LATE else _LATE_STAGE)


def load_mission(number: int) -> Level:
    if number <= MISSIONS:
        return load_numbered("campaign", number)
    from game.modes.frontier import make_mission

    return make_mission(number, number - MISSIONS)


def load_trick(number: int) -> Level:
    return load_numbered("tricks", number)


def load_numbered(folder: str, number: int) -> Level:
    # Imported here, as the menus have no use for the parser.
    from game.rules.level_file import load_level

    game = __file__[: __file__.rindex("modes")]
    level = load_level(f"{game}levels/{folder}/{number:02}.txt")
    level.marks = b""
    return level


def mode_for(seed: int, level: Level) -> Match:
    level.marks = b""
    if not level.targets and len(level.starts) == 1:
        from game.modes.practice import Practice

        return Practice(seed, level)
    if "par" in level.keys:
        from game.modes.trick import Trick

        return Trick(seed, level)
    from game.modes.mission import Mission

    return Mission(seed, level)
