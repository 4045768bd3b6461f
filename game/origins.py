"""Finds the source of a line in the built game, so that a fault can name it.

The build's table has 16-bit numbers, low byte first, and names that each end in a newline:

    the offset of the first chunk, then the paths of the source files
    for each chunk: its name, its number of lines, and for each line a path's offset and a line

In play's code the line is 0, and the path ends in a colon and the name of the function.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import BinaryIO

_TABLE = "/ricochet/lines.bin"
_NUMBER_BYTES = 2
_RECORD_BYTES = 2 * _NUMBER_BYTES
_FROM_HERE = 1


def origin(file: str, line: int) -> str:
    """Returns the source's "path:line" for a traceback's place. An unknown place is unchanged."""
    try:
        with open(_TABLE, "rb") as table:
            place = look_up(table, file, line)
    except OSError:
        # The simulator runs the source, and has no table.
        place = ""
    return place or f"{file}:{line}"


def look_up(table: BinaryIO, file: str, line: int) -> str:
    """Returns the source's "path:line", or an empty string if the table lacks that place."""
    table.seek(_read_number(table))
    while chunk := _read_name(table):
        lines = _read_number(table)
        if chunk == file and 0 < line <= lines:
            table.seek((line - 1) * _RECORD_BYTES, _FROM_HERE)
            path_offset, source_line = _read_number(table), _read_number(table)
            table.seek(path_offset)
            path = _read_name(table)
            return f"{path}:{source_line}" if source_line else path
        table.seek(lines * _RECORD_BYTES, _FROM_HERE)
    return ""


def _read_number(table: BinaryIO) -> int:
    return int.from_bytes(table.read(_NUMBER_BYTES), "little")


def _read_name(table: BinaryIO) -> str:
    return table.readline()[:-1].decode()
