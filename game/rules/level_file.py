"""Reads and writes the text of a level. The handheld, the build and `ricochet check` all use it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import COLUMNS, ROWS
from game.rules.level import MAX_BOUNCES, MAX_PAR, THEMES, Level
from game.rules.level_keys import KEYS, SHARED_KEYS, KeyConflict, apply_keys, plain_value
from game.rules.level_marks import MarkError, build_level
from game.rules.marks import LETTERS, MARKS, level_text

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

MAX_FILE_BYTES = 2048
_MAX_LINE_BYTES = 200
_BLANKS = "\t\u00a0\ufeff"
# A line is a row, not a key, if one of these signs comes before its colon.
_ROW_SIGNS = ".#%^<>+"
_MARK_BY_CODE = {code: mark for mark, code in enumerate(LETTERS.encode().lower())}
_FIRST_SPECIAL_MARK = LETTERS.find("/")
_NO_MARK = b"\xff"
# A fragmented heap may have no room for a whole file.
_PIECE_BYTES = 128
# A line that is this near to being a row, in its width and its letters, is never a comment.
_MAX_TYPOS = 2
_MARKS_PER_STRAY = 4


class LevelError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")
        self.line = line
        self.cause = cause


class LevelFile:
    """What a file says, whether or not it can be played."""

    def __init__(self, marks: bytes | bytearray, keys: dict[str, str]) -> None:
        self.marks = bytearray(marks)
        self.keys = keys
        # These give the line of the file that each row and each key is on.
        self.row_lines = list(range(1, ROWS + 1))
        self.key_lines: dict[str, int] = {}

    def level(self) -> Level:
        """Raises LevelError if the file is not a valid level."""
        try:
            level = build_level(self.marks)
            apply_keys(level, self.keys)
        except KeyConflict as error:
            raise LevelError(self.key_lines.get(error.key, 1), error.cause)
        except MarkError as error:
            if error.place is None:
                raise LevelError(self.row_lines[0], error.cause)
            raise self.error_at(error.place, error.cause)
        return level

    def error_at(self, place: int, cause: str) -> LevelError:
        row, column = divmod(place, COLUMNS)
        return LevelError(self.row_lines[row], f"{cause} in column {column + 1}")

    def text(self) -> str:
        return level_text(self.marks, self.keys)


def read_level_file(file: IO[bytes], all_keys: bool = True) -> LevelFile:
    """Parses a file, or raises LevelError. Without `all_keys`, only the game's own keys are kept.

    A file may have hundreds of other keys, for which the board has no room.
    """
    pieces = _pieces_of(file)
    try:
        return _parse(list(pieces), all_keys, len(MARKS))
    except LevelError as error:
        # A comment such as "#~~~" of a row's width is a row only if the file needs it as one.
        try:
            return _parse(pieces, all_keys, _FIRST_SPECIAL_MARK)
        except LevelError:
            raise error


def _parse(pieces: list[bytes], all_keys: bool, row_marks: int) -> LevelFile:
    """Only the first `row_marks` of the marks can make a row of a line that starts with #."""
    found = LevelFile(b"", {})
    rows = found.row_lines
    rows.clear()
    suspect = None
    for number, line in _lines(pieces):
        if not line:
            continue
        if _is_comment(line, row_marks):
            if not suspect and _may_be_a_row(line):
                suspect = (line, number)
        elif ":" in line and not any(sign in line[: line.index(":")] for sign in _ROW_SIGNS):
            key, value = _read_key(found.keys, line, number)
            if all_keys or (plain_value(key, value) if key in SHARED_KEYS else key in KEYS):
                found.keys[key] = value
                found.key_lines[key] = number
        elif len(rows) == ROWS:
            raise LevelError(number, f"more than {ROWS} rows")
        else:
            found.marks.extend(_read_row(line, number))
            rows.append(number)
    if len(rows) < ROWS:
        if suspect:
            # The suspect line was a row after all, and this raises what is wrong with it.
            _read_row(*suspect)
        raise LevelError(rows[-1] if rows else 1, f"{len(rows)} rows, not {ROWS}")
    return found


def _is_comment(line: str, row_marks: int) -> bool:
    """A row may start with # too, and a row with a typo must not pass for a comment."""
    if not line.startswith("#"):
        return False
    return abs(len(line) - COLUMNS) > _MAX_TYPOS or _strays_in(line, row_marks) > _MAX_TYPOS


def _may_be_a_row(comment: str) -> bool:
    """Says whether a comment is mostly marks, or is as wide as a row with a wall at each end."""
    walled = len(comment) == COLUMNS and comment.endswith("#")
    return walled or _MARKS_PER_STRAY * _strays_in(comment, len(MARKS)) < len(comment) - 1


def _strays_in(line: str, row_marks: int) -> int:
    return sum(mark >= row_marks for mark in _marks_in(line))


def _pieces_of(file: IO[bytes]) -> list[bytes]:
    pieces = []
    size = 0
    while piece := file.read(_PIECE_BYTES):
        size += len(piece)
        if b"\0" in piece:
            raise LevelError(1, "not plain text; save it as UTF-8")
        if size > MAX_FILE_BYTES:
            raise LevelError(1, f"too big: over {MAX_FILE_BYTES} bytes")
        pieces.append(piece)
    return pieces


def _split(pieces: list[bytes]) -> Iterator[bytes]:
    """Yields lines as it empties `pieces`. A line ends in LF, CR or both; a long one may be cut."""
    rest = b""
    while pieces:
        rest += pieces.pop(0)
        # The LF of a CR LF may be in the next piece.
        if pieces and rest.endswith(b"\r") and pieces[0].startswith(b"\n"):
            rest = rest[:-1]
        rest = rest.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        start = 0
        while (end := rest.find(b"\n", start)) >= 0:
            yield rest[start:end]
            start = end + 1
        rest = rest[start:]
        if len(rest) > _MAX_LINE_BYTES:
            break
    yield rest


def _lines(pieces: list[bytes]) -> Iterator[tuple[int, str]]:
    for index, line in enumerate(_split(pieces)):
        number = index + 1
        if len(line) > _MAX_LINE_BYTES:
            raise LevelError(number, f"line too long: over {_MAX_LINE_BYTES} bytes")
        try:
            text = str(line, "utf-8")
        except UnicodeError:
            raise LevelError(number, "not UTF-8 text; save it as UTF-8")
        # The board's strip() works on bytes, and would cut an accented letter in half.
        for blank in _BLANKS:
            text = text.replace(blank, " ")
        yield number, text.strip(" ")


def _read_key(keys: dict[str, str], line: str, number: int) -> tuple[str, str]:
    """Returns a line's key and value. `keys` holds the keys of the lines before it."""
    key, value = line.split(":", 1)
    key = key.strip(" ").lower()
    value = value.strip(" ")
    if not key or len(key) >= COLUMNS:
        raise LevelError(number, "stray character ':'")
    if key in keys:
        raise LevelError(number, f"'{key}' is given twice")
    if key == "theme":
        value = value.lower()
        if value not in THEMES:
            raise LevelError(number, "theme must be " + ", ".join(THEMES))
    if key in SHARED_KEYS:
        value = plain_value(key, value) or value
    for name, minimum, maximum in (("par", 1, MAX_PAR), ("bounces", 0, MAX_BOUNCES)):
        if key == name and not (len(value) == 1 and str(minimum) <= value <= str(maximum)):
            raise LevelError(number, f"{key} must be {minimum} to {maximum}")
    return key, value


def _read_row(line: str, number: int) -> bytes:
    marks = _marks_in(line)
    # Each character before the first stray character takes one byte.
    index = marks.find(_NO_MARK)
    if index >= 0:
        # This is a slice, since the board keeps for good each character that is taken by index.
        letter = line[index : index + 1]
        shown = f"'{letter}'" if " " <= letter <= "~" else f"U+{ord(letter):04X}"
        raise LevelError(number, f"stray character {shown} in column {index + 1}")
    if len(marks) != COLUMNS:
        raise LevelError(number, f"row is {len(marks)} wide, not {COLUMNS}")
    return marks


def _marks_in(text: str) -> bytes:
    """Returns a mark's number for each byte of the text, in either letter case."""
    return bytes(_MARK_BY_CODE.get(code, _NO_MARK[0]) for code in text.encode().lower())
