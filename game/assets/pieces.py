"""The pieces in the pack from which the arcade's arenas are composed: see docs/arenas.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import ROWS

if TYPE_CHECKING:
    from game.assets.pack import Pack

# Each theme has these four sheets of pieces. A lair is a boss's arena.
WINGS = "wings"
CENTRES = "centres"
LAIR_WINGS = "lair-wings"
LAIR_CENTRES = "lair-centres"

# A flip is any sum of these two bits.
LEFT_TO_RIGHT = 1
TOP_TO_BOTTOM = 2
FLIPS = 4

# These are the kinds of spot. A tank's spot is a corner, and the others are tiles.
PLAYER_SPOT = 0
ENEMY_SPOT = 1
TARGET_SPOT = 2
# The kind of a sentry's spot is SENTRY_SPOT plus the sentry's direction.
SENTRY_SPOT = 3

# A sheet starts with how many pieces it has, their width, and the size of a record. There is a
# record for each flip of each piece, so that the board has nothing to work out.
SHEET_HEAD = "<BBH"
# A record starts with the piece's name, padded with spaces; a bit for each flip that leaves its
# terrain the same; and its number of spots. The terrain and the spots follow.
MAX_NAME_LETTERS = 8
RECORD_NUMBERS = "<BB"
# A spot is its kind, column and row.
SPOT = "<BBB"


class Piece:
    """A strip of an arena, of its full height."""

    def __init__(self, pack: Pack, sheet: str, number: int, flip: int) -> None:
        pack.seek(sheet)
        _, self.width, record_bytes = pack.unpack(SHEET_HEAD)
        pack.file.seek(pack.file.tell() + (number * FLIPS + flip) * record_bytes)
        self.name = str(pack.file.read(MAX_NAME_LETTERS), "utf-8").strip()
        self._symmetries, spots = pack.unpack(RECORD_NUMBERS)
        self.terrain = pack.file.read(self.width * ROWS)
        self.spots = [pack.unpack(SPOT) for _ in range(spots)]

    def is_symmetric(self, flip: int) -> bool:
        return self._symmetries >> flip & 1 > 0


def sheet_name(theme: str, sheet: str) -> str:
    return f"arenas/{theme}/{sheet}"


def count_pieces(pack: Pack, sheet: str) -> int:
    pack.seek(sheet)
    return pack.unpack(SHEET_HEAD)[0]
