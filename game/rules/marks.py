"""The table of marks: all that a level can have at one of its places.

The parser, the editor, the thumbnails, the checks, the trace and the help read it. Play does not,
and must not import it: a round knows only the numbers of its tiles.
"""

from __future__ import annotations

from game.physics.headings import EAST, NORTH, SOUTH, WEST
from game.physics.tiles import (
    BRICK,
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
    TURNING,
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

# A mark's passage says whether a tank can get through it, which `reach` needs to know.
OPEN = 0
# The way is open once a mine has gone off beside it.
BREAKS = 1
SHUT = 2
# The tile may take a tank anywhere, so a level that has it seals nothing in.
LEADS_AWAY = 3

# The game keeps this much of a level's name or hint.
MAX_LETTERS = 26

# A map shows each thing in the main colour of its picture.
_SENTRY_COLOUR = 0xFF5838
_MIRROR_COLOUR = 0xB0E8FF
_TURNER_COLOUR = 0xE0B040
_CONVEYOR_COLOUR = 0x44444E
# These are images of marks.txt. The enemies follow the player.
_PLAYER_ICON = 1
_FIRST_SENTRY_ICON = 11
_CRATE_SPOT_ICON = 16


class Mark:
    def __init__(
        self,
        letter: str,
        name: str,
        colour: int,
        tile: int = FLOOR,
        passage: int = OPEN,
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
        self.passage = passage
        self.role = role
        # This is a tank's index in LEVEL_SPECS, or a sentry's direction.
        self.variant = variant
        # The editor lays this cell of marks.txt over the tile.
        self.icon = icon
        # The editor flips the mark into these two letters: left to right, and top to bottom.
        self.flips = flips or letter + letter
        # The help lists each mark that has a hint.
        self.hint = hint


def _enemy(kind: int, colour: int) -> Mark:
    icon = _PLAYER_ICON + kind
    return Mark(str(kind), "", colour=colour, role=ENEMY, variant=kind, icon=icon)


def _sentry(letter: str, way: str, direction: int, flips: str) -> Mark:
    return Mark(
        letter,
        "Sentry " + way,
        colour=_SENTRY_COLOUR,
        role=SENTRY,
        variant=direction,
        icon=_FIRST_SENTRY_ICON + direction,
        flips=flips,
    )


def _mirror(letter: str, tile: int, flips: str, hint: str = "") -> Mark:
    name, colour = ("Gold mirror", _TURNER_COLOUR) if tile & TURNING else ("Mirror", _MIRROR_COLOUR)
    return Mark(letter, name, colour=colour, tile=tile, passage=SHUT, flips=flips, hint=hint)


def _conveyor(letter: str, tile: int, flips: str, hint: str = "") -> Mark:
    return Mark(letter, "Conveyor", colour=_CONVEYOR_COLOUR, tile=tile, flips=flips, hint=hint)


# A mark's number is its index here. Saves hold those numbers, so a new mark goes at the end.
MARKS = (
    Mark(".", "Eraser", colour=0),
    Mark("o", "Pit", colour=7, tile=PIT, passage=SHUT),
    Mark("%", "Brick", colour=8, tile=BRICK, passage=BREAKS),
    Mark("#", "Wall", colour=3, tile=WALL, passage=SHUT),
    Mark("P", "Player", colour=0x22D8F8, role=PLAYER, icon=_PLAYER_ICON),
    _enemy(1, colour=0xC89860),
    _enemy(2, colour=0x78B840),
    _enemy(3, colour=0xE0E838),
    _enemy(4, colour=0xFF9420),
    _enemy(5, colour=0xFF68B8),
    _enemy(6, colour=0xE04858),
    _enemy(7, colour=0xA8B4C0),
    _enemy(8, colour=0xE8E4CC),
    _enemy(9, colour=0xFFC020),
    _sentry("^", "up", NORTH, flips="^v"),
    _sentry(">", "right", EAST, flips="<>"),
    _sentry("v", "down", SOUTH, flips="v^"),
    _sentry("<", "left", WEST, flips="><"),
    Mark("+", "Crate spot", colour=0xB07838, role=CRATE_SPOT, icon=_CRATE_SPOT_ICON),
    Mark("x", "Target", colour=0xFFE048, role=TARGET),
    _mirror("/", RISING_MIRROR, flips="\\\\", hint="deflects a shot"),
    _mirror("\\", FALLING_MIRROR, flips="//"),
    _mirror("z", RISING_TURNER, flips="nn", hint="turns at each hit"),
    _mirror("n", FALLING_TURNER, flips="zz"),
    Mark("~", "Ice", colour=0x2C6088, tile=ICE, hint="tanks slide on it"),
    _conveyor("u", CONVEYOR_UP, flips="ud"),
    _conveyor("r", CONVEYOR_RIGHT, flips="lr", hint="carries a tank"),
    _conveyor("d", CONVEYOR_DOWN, flips="du"),
    _conveyor("l", CONVEYOR_LEFT, flips="rl"),
)
LETTERS = "".join([mark.letter for mark in MARKS])
MARK_FLOOR = LETTERS.find(".")
MARK_PLAYER = LETTERS.find("P")


def mark_of_tile(tile: int) -> int:
    """Returns the mark that shows a tile."""
    if tile < SPECIAL:
        # The first marks have the numbers of their tiles.
        return tile
    return [mark.tile for mark in MARKS].index(tile)


def level_text(marks: bytes | bytearray, keys: dict[str, str]) -> str:
    """Returns a level file's text. boot.py writes such files, and has no need of the parser."""
    lines = [f"{key}: {keys[key]}" for key in sorted(keys)]
    for start in range(0, PLACES, COLUMNS):
        lines.append("".join([MARKS[mark].letter for mark in marks[start : start + COLUMNS]]))
    return "\n".join(lines) + "\n"
