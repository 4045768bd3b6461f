"""What one of the editor's slots holds: see docs/saves.md."""

from __future__ import annotations

import struct

from game.physics.units import COLUMNS, PLACES
from game.rules.marks import MARKS, MAX_LETTERS
from game.save.sections import SLOT_TAGS

# The player's own levels are in this folder, and the name of a drawing's file starts with DRAWN.
LEVELS = "/levels"
DRAWN = "drawn-"
MAX_SLOT_BYTES = 400
# A slot starts with this byte. Up to 2.2.0 it started with the marks, a byte for each.
_PACKED = b"\xff"
# These are the file's number, the CRC-32 of its text, and `file_is_due`.
_FILE = "<HIB"
_FILE_BYTES = 7
# A packed byte is a mark, or else a run: it repeats the mark before, or the row above.
_RUN = 0x80
_FROM_ABOVE = 0x40
_MAX_RUN = 0x3F
# The slot ends with a line for the value of each of these keys. A new key goes at the end.
_KEYS = ("theme", "par", "bounces", "name", "hint", "boss", "goal")


class Drawing:
    def __init__(self, marks: bytes | bytearray, keys: dict[str, str]) -> None:
        self.marks = marks
        self.keys = keys
        # Both are 0 until the drawing has a file.
        self.file_number = self.file_checksum = 0
        # A file is due while it has yet to be brought up to date.
        self.file_is_due = False


def pack_drawing(drawing: Drawing) -> bytes:
    """Returns no bytes if nothing is drawn. What does not fit is cut from the hint or the name."""
    if not any(drawing.marks):
        return b""
    file = struct.pack(_FILE, drawing.file_number, drawing.file_checksum, drawing.file_is_due)
    start = _PACKED + file + _pack_marks(drawing.marks)
    values = {key: drawing.keys.get(key, "")[:MAX_LETTERS] for key in _KEYS}
    while True:
        data = start + "\n".join([values[key] for key in _KEYS]).rstrip("\n").encode()
        to_cut = "hint" if values["hint"] else "name"
        if len(data) <= MAX_SLOT_BYTES or not values[to_cut]:
            return data
        values[to_cut] = values[to_cut][:-1]


def unpack_drawing(data: bytes) -> Drawing | None:
    """Returns None if the slot is empty or invalid."""
    if data.startswith(_PACKED):
        file_at = len(_PACKED)
        marks, values_at = _unpack_marks(data, file_at + _FILE_BYTES)
    else:
        marks, file_at, values_at = data[:PLACES], PLACES, PLACES + _FILE_BYTES
    if len(marks) != PLACES or not 0 < max(marks) < len(MARKS):
        return None
    drawing = Drawing(marks, {})
    # A slot of format 1 has only the marks.
    if len(data) >= values_at:
        drawing.file_number, drawing.file_checksum, due = struct.unpack_from(_FILE, data, file_at)
        drawing.file_is_due = bool(due)
        try:
            values = str(data[values_at:], "utf-8").split("\n")
        except UnicodeError:
            return None
        drawing.keys = {key: value for key, value in zip(_KEYS, values) if value}
    return drawing


def slots_in(saved: dict[int, bytes]) -> list[bytes]:
    return [saved.get(tag, b"") for tag in SLOT_TAGS]


def drawing_path(number: int) -> str:
    return f"{LEVELS}/{DRAWN}{number:03}.txt"


def _pack_marks(marks: bytes | bytearray) -> bytes:
    """No mark takes more than a byte. A row of floor is taken to lie above the first."""
    marks = bytes(COLUMNS) + bytes(marks)
    packed = bytearray()
    at = COLUMNS
    while at < len(marks):
        along, below = _repeats(marks, at, 1), _repeats(marks, at, COLUMNS)
        if below > along:
            packed.append(_RUN + _FROM_ABOVE + below)
        else:
            packed.append(_RUN + along if along else marks[at])
        at += max(along, below, 1)
    return bytes(packed)


def _repeats(marks: bytes, start: int, distance: int) -> int:
    """Counts the marks from `start` on that equal the one `distance` places before them."""
    at, end = start, min(start + _MAX_RUN, len(marks))
    while at < end and marks[at] == marks[at - distance]:
        at += 1
    return at - start


def _unpack_marks(data: bytes, at: int) -> tuple[bytes, int]:
    """Returns the marks, and where they end in the data."""
    marks = bytearray(COLUMNS)
    while len(marks) < COLUMNS + PLACES and at < len(data):
        code = data[at]
        at += 1
        if code & _RUN:
            distance, count = COLUMNS if code & _FROM_ABOVE else 1, code & _MAX_RUN
            marks.extend((bytes(marks[-distance:]) * (count // distance + 1))[:count])
        else:
            marks.append(code)
    return bytes(marks[COLUMNS:]), at
