"""Reads and writes the text of a level. The handheld and `ricochet check` both use it."""

from __future__ import annotations

from micropython import const

from game.physics.tilemap import COLUMNS, ROWS
from game.rules.level_marks import MARKS, LevelError, build_level
from game.rules.world import THEMES, Level

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

MOST_BYTES = const(2048)
# The most in a line, in bytes.
_LETTERS = const(200)
# How many bytes are read at a time.
_STRIDE = const(64)
_BLANKS = " \t\u00a0\ufeff"
_NUMBER_KEYS = (("par", 1, 9), ("bounces", 0, 9))


def load_level(path: str) -> Level:
    with open(path, "rb") as file:
        return read_level(file)


def try_level(path: str) -> Level | str:
    """The level, or what is wrong with it in words for the handheld's screen."""
    try:
        return load_level(path)
    except LevelError as error:
        return f"Line {error.args[0]}: {error.args[1]}"
    except OSError:
        return "The file cannot be read."


def read_level(file: IO[bytes]) -> Level:
    """Raises LevelError, with the line and the cause."""
    keys: dict[str, str] = {}
    marks = bytearray()
    lines: list[int] = []
    for number, line in _lines(read(file)):
        if ":" in line and not any(mark in line[: line.index(":")] for mark in ".#%^<>+"):
            _read_key(keys, line, number)
        elif line:
            if len(lines) == ROWS:
                raise LevelError(number, f"more than {ROWS} rows")
            marks.extend(_read_row(line, number))
            lines.append(number)
    if len(lines) < ROWS:
        raise LevelError(lines[-1] if lines else 1, f"{len(lines)} rows, not {ROWS}")
    return build_level(marks, keys, lines)


def level_text(marks: bytes | bytearray, keys: dict[str, str]) -> str:
    lines = [f"{key}: {keys[key]}" for key in sorted(keys)]
    for start in range(0, COLUMNS * ROWS, COLUMNS):
        lines.append("".join(MARKS[mark] for mark in marks[start : start + COLUMNS]))
    return "\n".join(lines) + "\n"


def read(file: IO[bytes]) -> list[bytes]:
    """Small ones, since the board's heap has no room for a whole file in one."""
    parts = []
    size = 0
    while buffer := file.read(_STRIDE):
        size += len(buffer)
        if b"\0" in buffer:
            raise LevelError(1, "not plain text; save it as UTF-8")
        if size > MOST_BYTES:
            raise LevelError(1, f"too big: over {MOST_BYTES} bytes")
        parts.append(buffer)
    return parts + [b"\n"]


def _lines(parts: list[bytes]) -> Iterator[tuple[int, str]]:
    number = 0
    rest = last = b""
    for buffer in parts:
        # A CRLF may lie across two pieces.
        data = buffer[1:] if last + buffer[:1] == b"\r\n" else buffer
        last = buffer[-1:]
        lines = (rest + data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
        for index, rest in enumerate(lines):
            if len(rest) > _LETTERS:
                raise LevelError(number + 1, f"line too long: over {_LETTERS} bytes")
            if index < len(lines) - 1:
                number += 1
                yield number, decode(rest, number)


def decode(line: bytes, number: int) -> str:
    try:
        text = str(line, "utf-8")
    except UnicodeError:
        raise LevelError(number, "not UTF-8 text; save it as UTF-8")
    # The board's strip() works on bytes, and would cut an accented letter in half.
    for character in _BLANKS:
        text = text.replace(character, " ")
    return text.strip(" ")


def _read_key(keys: dict[str, str], line: str, number: int) -> None:
    key, value = line.split(":", 1)
    key = key.strip(" ").lower()
    value = value.strip(" ")
    if not key or len(key) >= COLUMNS:
        raise LevelError(number, "stray character ':'")
    if key in keys:
        raise LevelError(number, f"'{key}' is given twice")
    if key == "theme":
        value = value.lower()
        if value not in THEMES.split():
            raise LevelError(number, "theme must be " + THEMES.replace(" ", ", "))
    for name, minimum, maximum in _NUMBER_KEYS:
        if key == name and not (len(value) == 1 and str(minimum) <= value <= str(maximum)):
            raise LevelError(number, f"{key} must be {minimum} to {maximum}")
    keys[key] = value


def _read_row(line: str, number: int) -> bytearray:
    row = bytearray()
    for index in range(len(line)):
        # A slice, since a character that is taken by index or by a loop costs a name for good.
        character = line[index : index + 1]
        mark = MARKS.find(character)
        if mark < 0 and character < "\x7f":
            mark = MARKS.lower().find(character.lower())
        if mark < 0:
            shown = f"'{character}'" if " " <= character < "\x7f" else f"U+{ord(character):04X}"
            raise LevelError(number, f"stray character {shown} in column {len(row) + 1}")
        row.append(mark)
    if len(row) != COLUMNS:
        raise LevelError(number, f"row is {len(row)} wide, not {COLUMNS}")
    return row
