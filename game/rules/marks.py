"""The table of marks: all that a level can have at one of its places.

The parser, the editor, the thumbnails, the checks, the trace and the help read it. Play does not,
and must not import it: a round knows only the numbers of its tiles.
"""

from __future__ import annotations

from game.physics.tiles import (
    BRICK,
    BUMPER,
    CONVEYOR_DOWN,
    CONVEYOR_LEFT,
    CONVEYOR_RIGHT,
    CONVEYOR_UP,
    FALLING_MIRROR,
    FALLING_TURNER,
    FLOOR,
    ICE,
    PIT,
    RISING_MIRROR,
    RISING_TURNER,
    SPECIAL,
    WALL,
)
from game.physics.units import COLUMNS, PLACES

# These are the roles that a mark can have. All but TERRAIN stand on plain floor.
TERRAIN = 0
PLAYER = 1
ENEMY = 2
SENTRY = 3
CRATE_SPOT = 4
TARGET = 5

# The game keeps this much of a level's name or hint.
MAX_LETTERS = 26

_ENEMY_COLOUR = 0xFF9420
_SENTRY_COLOUR = 0xF0F0F8
_MIRROR_COLOUR = 0xB0E8FF
_TURNER_COLOUR = 0xE0B040
_CONVEYOR_COLOUR = 0x585864


class Mark:
    def __init__(
        self,
        letter: str,
        name: str,
        colour: int,
        tile: int = FLOOR,
        role: int = TERRAIN,
        variant: int = 0,
        icon: int = 0,
        flips: str = "",
        hint: str = "",
    ) -> None:
        # The letter stands for the mark in level files and in the trace.
        self.letter = letter
        # The editor and the help show the name. An enemy takes the name in its spec.
        self.name = name
        # Thumbnails use this colour: RRGGBB, or below 16 the number of one of the theme's.
        self.colour = colour
        self.tile = tile
        self.role = role
        # This is a tank's index in LEVEL_SPECS, or a sentry's direction.
        self.variant = variant
        # The editor lays this cell of marks.txt over the tile.
        self.icon = icon
        # The editor flips the mark into these two letters: left to right, and top to bottom.
        self.flips = flips or letter + letter
        # The help lists each mark that has a hint.
        self.hint = hint


def _enemy(kind: int) -> Mark:
    return Mark(str(kind), "", _ENEMY_COLOUR, role=ENEMY, variant=kind, icon=1 + kind)


def _sentry(letter: str, way: str, direction: int, flips: str) -> Mark:
    icon = 11 + direction
    return Mark(letter, "Sentry " + way, _SENTRY_COLOUR, FLOOR, SENTRY, direction, icon, flips)


# A mark's number is its index here. Saves hold those numbers, so a new mark goes at the end.
MARKS = (
    Mark(".", "Eraser", 0),
    Mark("o", "Pit", 7, PIT),
    Mark("%", "Brick", 8, BRICK),
    Mark("#", "Wall", 3, WALL),
    Mark("P", "Player", 0x22D8F8, role=PLAYER, icon=1),
    _enemy(1),
    _enemy(2),
    _enemy(3),
    _enemy(4),
    _enemy(5),
    _enemy(6),
    _enemy(7),
    _enemy(8),
    _enemy(9),
    _sentry("^", "up", 0, "^v"),
    _sentry(">", "right", 1, "<>"),
    _sentry("v", "down", 2, "v^"),
    _sentry("<", "left", 3, "><"),
    Mark("+", "Crate spot", 0xFFD028, role=CRATE_SPOT, icon=16),
    Mark("x", "Target", 0xFF4038, role=TARGET),
    Mark("/", "Mirror", _MIRROR_COLOUR, RISING_MIRROR, flips="\\\\", hint="deflects a shot"),
    Mark("\\", "Mirror", _MIRROR_COLOUR, FALLING_MIRROR, flips="//"),
    Mark("z", "Gold mirror", _TURNER_COLOUR, RISING_TURNER, flips="nn", hint="turns at each hit"),
    Mark("n", "Gold mirror", _TURNER_COLOUR, FALLING_TURNER, flips="zz"),
    Mark("~", "Ice", 0x2C6088, ICE, hint="tanks slide on it"),
    Mark("u", "Conveyor", _CONVEYOR_COLOUR, CONVEYOR_UP, flips="ud"),
    Mark("r", "Conveyor", _CONVEYOR_COLOUR, CONVEYOR_RIGHT, flips="lr", hint="carries a tank"),
    Mark("d", "Conveyor", _CONVEYOR_COLOUR, CONVEYOR_DOWN, flips="du"),
    Mark("l", "Conveyor", _CONVEYOR_COLOUR, CONVEYOR_LEFT, flips="rl"),
)
LETTERS = "".join([mark.letter for mark in MARKS])
MARK_FLOOR = LETTERS.find(".")
MARK_PLAYER = LETTERS.find("P")


def mark_of_tile(tile: int) -> int:
    """Returns the mark that shows a tile. A bumper is a wall for as long as it stands."""
    if tile < SPECIAL:
        # The first marks have the numbers of their tiles.
        return WALL if tile == BUMPER else tile
    return [mark.tile for mark in MARKS].index(tile)


def level_text(marks: bytes | bytearray, keys: dict[str, str]) -> str:
    """Returns a level file's text. boot.py writes such files, and has no need of the parser."""
    lines = [f"{key}: {keys[key]}" for key in sorted(keys)]
    for start in range(0, PLACES, COLUMNS):
        lines.append("".join([MARKS[mark].letter for mark in marks[start : start + COLUMNS]]))
    return "\n".join(lines) + "\n"
