"""Puts a traceback of the built game into the source's terms.

The build's table has 16-bit numbers, low byte first, and texts that each end in a newline:

    the offset of the first chunk
    the short names as a message would have them, and an empty text
    the paths of the source files
    for each chunk: its name, its number of lines, and for each line a path's offset and a line

In play's code the line is 0, and the path is followed by the function that was running.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import BinaryIO

TABLE = "/ricochet/lines.bin"
_NUMBER_BYTES = 2
_RECORD_BYTES = 2 * _NUMBER_BYTES
_FROM_HERE = 1
INDENT = "  "
# Quotes split a traceback's line into some words, the file, and the words with the line number.
_PARTS_OF_PLACE = 3
# The firmware's messages for these errors name attributes, variables and classes.
_NAMING_ERRORS = ("AttributeError", "ImportError", "KeyError", "NameError", "TypeError")


def in_source(row: str, table: BinaryIO | None) -> str:
    """Returns one row of a traceback with the source's place, and with no short name.

    There is no `table` where the source itself runs.
    """
    # The firmware's language sets the words, but the file is always in quotes before the line.
    parts = row.split('"')
    if row.startswith(INDENT) and len(parts) == _PARTS_OF_PLACE and (line := _number_in(parts[2])):
        return INDENT + (table and _look_up(table, parts[1], line) or f"{parts[1]}:{line}")
    if table and row.partition(":")[0] in _NAMING_ERRORS:
        return _without_short_names(table, row)
    return row


def _look_up(table: BinaryIO, file: str, line: int) -> str:
    """Returns the source's "path:line", or an empty string if the table lacks that place."""
    table.seek(0)
    table.seek(_read_number(table))
    while chunk := _read_text(table):
        lines = _read_number(table)
        if chunk == file and 0 < line <= lines:
            table.seek((line - 1) * _RECORD_BYTES, _FROM_HERE)
            path_offset, source_line = _read_number(table), _read_number(table)
            table.seek(path_offset)
            path = _read_text(table)
            return f"{path}:{source_line}" if source_line else path
        table.seek(lines * _RECORD_BYTES, _FROM_HERE)
    return ""


def _without_short_names(table: BinaryIO, message: str) -> str:
    """A short name stands for several in the source, so all that can be shown is a "?"."""
    words = message.split(" ")
    bare = [word.strip("<>(),:") for word in words]
    table.seek(_NUMBER_BYTES)
    while short := _read_text(table):
        while short in bare:
            at = bare.index(short)
            words[at], bare[at] = words[at].replace(short, "?"), ""
    return " ".join(words)


def _number_in(text: str) -> int:
    """Returns the first number in the text, or 0."""
    number = 0
    for code in text.encode():
        if ord("0") <= code <= ord("9"):
            number = 10 * number + code - ord("0")
        elif number:
            break
    return number


def _read_number(table: BinaryIO) -> int:
    return int.from_bytes(table.read(_NUMBER_BYTES), "little")


def _read_text(table: BinaryIO) -> str:
    return table.readline()[:-1].decode()
