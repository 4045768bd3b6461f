"""What one of the editor's slots holds: see docs/saves.md."""

from __future__ import annotations

import struct

from game.physics.units import PLACES
from game.rules.marks import MARKS, MAX_LETTERS

# The player's own levels are in this folder, and the name of a drawing's file starts with DRAWN.
LEVELS = "/levels"
DRAWN = "drawn-"
MAX_SLOT_BYTES = 400
# The marks are followed by the file's number, the CRC-32 of its text, and `file_is_due`.
_FILE = "<HIB"
_VALUES_AT = PLACES + 7
# The slot ends with a line for the value of each of these keys.
_KEYS = ("theme", "par", "bounces", "name", "hint")


class Drawing:
    def __init__(self, marks: bytes | bytearray, keys: dict[str, str]) -> None:
        self.marks = marks
        self.keys = keys
        # Both are 0 until the drawing has a file.
        self.file_number = self.file_checksum = 0
        # A file is due while it has yet to be brought up to date.
        self.file_is_due = False


def pack_drawing(drawing: Drawing) -> bytes:
    """Returns no bytes if nothing is drawn. What does not fit is cut from the end of the hint."""
    if not any(drawing.marks):
        return b""
    values = "\n".join(drawing.keys.get(key, "")[:MAX_LETTERS] for key in _KEYS)
    while _VALUES_AT + len(values.encode()) > MAX_SLOT_BYTES:
        values = values[:-1]
    file = struct.pack(_FILE, drawing.file_number, drawing.file_checksum, drawing.file_is_due)
    return bytes(drawing.marks) + file + values.encode()


def unpack_drawing(data: bytes) -> Drawing | None:
    """Returns None if the slot is empty or invalid. A slot may hold only the marks."""
    marks = data[:PLACES]
    if len(marks) < PLACES or not 0 < max(marks) < len(MARKS):
        return None
    drawing = Drawing(marks, {})
    if len(data) >= _VALUES_AT:
        drawing.file_number, drawing.file_checksum, due = struct.unpack_from(_FILE, data, PLACES)
        drawing.file_is_due = bool(due)
        try:
            values = str(data[_VALUES_AT:], "utf-8").split("\n")
        except UnicodeError:
            return None
        drawing.keys = {key: value for key, value in zip(_KEYS, values) if value}
    return drawing


def drawing_path(number: int) -> str:
    return f"{LEVELS}/{DRAWN}{number:03}.txt"
