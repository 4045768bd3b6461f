"""Reads a theme's pieces of arena, and lays them out for the game: see docs/arenas.md."""

import struct
from collections.abc import Iterator

from game.assets import pieces
from game.assets.pieces import FLIPS, LEFT_TO_RIGHT, MAX_NAME_LETTERS, TOP_TO_BOTTOM
from game.physics.tiles import FLOOR
from game.physics.units import COLUMNS, ROWS
from game.rules.marks import MARKS, SENTRY, TARGET, TERRAIN
from sim.packing.asset_text import AssetText

_SHEETS = ((pieces.WINGS, pieces.CENTRES), (pieces.LAIR_WINGS, pieces.LAIR_CENTRES))
_MARKS = {mark.letter: mark for mark in MARKS if mark.role in (TERRAIN, SENTRY, TARGET)}
# A tank's spot is drawn as two tiles by two.
_TANKS = {"P": pieces.PLAYER_SPOT, "E": pieces.ENEMY_SPOT}
_TANK_TILES = ((0, 0), (1, 0), (0, 1), (1, 1))
_MAX_PIECES = 255

# A drawing is a piece's rows of letters.
Drawing = list[str]


def read_pieces(text: AssetText) -> dict[str, bytes]:
    """Returns each sheet of a theme's file. Raises UserError, with the file and the line."""
    sheets = {}
    for wings, centres in _SHEETS:
        wing_width, sheets[wings] = _read_sheet(text, wings, is_wing=True)
        centre_width, sheets[centres] = _read_sheet(text, centres, is_wing=False)
        width = 2 * wing_width + centre_width
        if width != COLUMNS:
            raise text.error(f"two wings and a centre are {width} tiles wide, not {COLUMNS}")
    if next(iter(text), None):
        raise text.error(f"nothing may follow the {ROWS} rows of '{pieces.LAIR_CENTRES}'")
    return sheets


def _read_sheet(text: AssetText, keyword: str, is_wing: bool) -> tuple[int, bytes]:
    """Returns the width of the sheet's pieces, and the sheet as it is packed."""
    names = text.words_after(keyword)
    if not 1 <= len(names) <= _MAX_PIECES:
        raise text.error(f"'{keyword}' takes the names of 1 to {_MAX_PIECES} pieces")
    for name in names:
        if len(name) > MAX_NAME_LETTERS or not (name.isascii() and name.isalpha()):
            raise text.error(f"a name is up to {MAX_NAME_LETTERS} letters A to Z: {name[:20]!r}")
    drawings = _read_drawings(text, names)
    records = []
    for name, drawing in zip(names, drawings, strict=True):
        try:
            _check(drawing, is_wing)
            records += [_record(name, _flipped(drawing, flip)) for flip in range(FLIPS)]
        except ValueError as error:
            raise text.error(f"in {name}, {error}") from None
    width = len(drawings[0][0])
    size = max(map(len, records))
    head = struct.pack(pieces.SHEET_HEAD, len(names), width, size)
    return width, head + b"".join(record.ljust(size, b"\0") for record in records)


def _read_drawings(text: AssetText, names: list[str]) -> list[Drawing]:
    """The drawings stand side by side, with spaces between them."""
    drawings: list[Drawing] = [[] for _ in names]
    for _ in range(ROWS):
        words = next(iter(text), [])
        if len(words) != len(names):
            raise text.error(f"expected {ROWS} rows, each of {len(names)} pieces")
        for name, drawing, word in zip(names, drawings, words, strict=True):
            drawing.append(word)
            if len(word) != len(drawings[0][0]) or len(word) > COLUMNS:
                raise text.error(f"in {name}, this row is {len(word)} tiles wide")
            for letter in word:
                if letter not in _MARKS and letter not in _TANKS:
                    raise text.error(f"in {name}, {letter!r} is not a mark")
    return drawings


def _check(drawing: Drawing, is_wing: bool) -> None:
    players = sum(kind == pieces.PLAYER_SPOT for kind, _, _ in _spots(drawing))
    if players != is_wing:
        raise ValueError("a wing has one spot for the player, and a centre has none")
    if not (is_wing or any(flip & LEFT_TO_RIGHT for flip in _symmetries(drawing))):
        raise ValueError("the terrain must be the same when mirrored or turned half round")


def _flipped(drawing: Drawing, flip: int) -> Drawing:
    """Mirrors and sentries flip with the drawing."""
    if flip & LEFT_TO_RIGHT:
        drawing = [_flipped_marks(row[::-1], 0) for row in drawing]
    if flip & TOP_TO_BOTTOM:
        drawing = [_flipped_marks(row, 1) for row in reversed(drawing)]
    return drawing


def _flipped_marks(row: str, axis: int) -> str:
    return "".join(_MARKS[letter].flips[axis] if letter in _MARKS else letter for letter in row)


def _terrain(drawing: Drawing) -> bytes:
    return bytes(_MARKS[letter].tile if letter in _MARKS else FLOOR for letter in "".join(drawing))


def _symmetries(drawing: Drawing) -> list[int]:
    return [flip for flip in range(FLIPS) if _terrain(_flipped(drawing, flip)) == _terrain(drawing)]


def _spots(drawing: Drawing) -> Iterator[tuple[int, int, int]]:
    """Yields each spot's kind, column and row. Raises ValueError."""
    letters = {(x, y): letter for y, row in enumerate(drawing) for x, letter in enumerate(row)}
    for column, row in list(letters):
        letter = letters.get((column, row), ".")
        if letter in _TANKS:
            if any(letters.pop((column + x, row + y), "") != letter for x, y in _TANK_TILES):
                raise ValueError(f"the {letter} in row {row + 1} is not two tiles by two")
            yield _TANKS[letter], column + 1, row + 1
        elif _MARKS[letter].role == TARGET:
            yield pieces.TARGET_SPOT, column, row
        elif _MARKS[letter].role == SENTRY:
            yield pieces.SENTRY_SPOT + _MARKS[letter].variant, column, row


def _record(name: str, drawing: Drawing) -> bytes:
    spots = [struct.pack(pieces.SPOT, *spot) for spot in _spots(drawing)]
    symmetries = sum(1 << flip for flip in _symmetries(drawing))
    numbers = struct.pack(pieces.RECORD_NUMBERS, symmetries, len(spots))
    return b"".join([name.encode().ljust(MAX_NAME_LETTERS), numbers, _terrain(drawing), *spots])
