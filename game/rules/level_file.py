"""Reads and writes the text of a level. The handheld and `ricochet check` both use it."""

from micropython import const

from game.physics.tilemap import COLUMNS, ROWS
from game.rules.level import THEMES, Level
from game.rules.level_marks import MARKS, LevelError, build_level

MOST_BYTES = const(2048)
_BLANKS = " \t\u00a0\ufeff"
_NUMBER_KEYS = (("par", 1, 9), ("bounces", 0, 9))


def load_level(path: str) -> Level:
    with open(path, "rb") as file:
        return parse_level(file.read(MOST_BYTES + 1))


def parse_level(data: bytes) -> Level:
    """Raises LevelError, with the line and the cause."""
    if b"\0" in data:
        raise LevelError(1, "not plain text; save it as UTF-8")
    if len(data) > MOST_BYTES:
        raise LevelError(1, f"too big: over {MOST_BYTES} bytes")
    keys: dict[str, str] = {}
    marks = bytearray()
    lines: list[int] = []
    number = 0
    # One line at a time, since a list of them all could take most of the free heap.
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    start = 0
    while start < len(data):
        end = data.index(b"\n", start)
        number += 1
        line = _text(data[start:end], number)
        start = end + 1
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


def _text(line: bytes, number: int) -> str:
    try:
        text = str(line, "utf-8")
    except UnicodeError:
        raise LevelError(number, "not UTF-8 text; save it as UTF-8")
    # The board's strip() works on bytes, and would cut an accented letter in half.
    for blank in _BLANKS:
        text = text.replace(blank, " ")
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
        if value not in THEMES:
            raise LevelError(number, "theme must be " + ", ".join(THEMES))
    for name, least, most in _NUMBER_KEYS:
        if key == name and not (len(value) == 1 and str(least) <= value <= str(most)):
            raise LevelError(number, f"{key} must be {least} to {most}")
    keys[key] = value


def _read_row(line: str, number: int) -> bytearray:
    row = bytearray()
    for character in line:
        mark = MARKS.lower().find(character.lower()) if character < "\x7f" else -1
        if mark < 0:
            shown = f"'{character}'" if " " <= character < "\x7f" else f"U+{ord(character):04X}"
            raise LevelError(number, f"stray character {shown} in column {len(row) + 1}")
        row.append(mark)
    if len(row) != COLUMNS:
        raise LevelError(number, f"row is {len(row)} wide, not {COLUMNS}")
    return row
