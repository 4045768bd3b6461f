"""Gives each drawing a level file of its own, whenever it is safe to change the drive."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from game.rules.marks import level_text
from game.save import sections
from game.save.drawing import DRAWN, LEVELS, drawing_path, pack_drawing, unpack_drawing
from handheld.memory import entries_in, exists, put_file

if TYPE_CHECKING:
    from game.save.drawing import Drawing
    from handheld.memory import Memory

_DIGITS = 3
# No drawing's text is as long as this.
_MAX_TEXT_BYTES = 512


def file_those_due(memory: Memory, saved: dict[int, bytes]) -> dict[int, bytes]:
    """Writes each file that is due, and returns the changed slots, which the caller must save."""
    changes = {}
    for tag in sections.SLOT_TAGS:
        drawing = unpack_drawing(saved.get(tag, b""))
        if drawing and drawing.file_is_due and file_drawing(memory, drawing):
            changes[tag] = pack_drawing(drawing)
    return changes


def file_is_untouched(memory: Memory, drawing: Drawing) -> bool:
    """Returns whether the drawing's file is on the drive, exactly as it was last written."""
    if not drawing.file_number:
        return False
    data = memory.read_file(drawing_path(drawing.file_number), 0, _MAX_TEXT_BYTES)
    return bool(data) and crc32(data) == drawing.file_checksum


def file_drawing(memory: Memory, drawing: Drawing) -> bool:
    """Writes the drawing's file, and returns whether that worked.

    A file that someone has edited is left alone, and the drawing gets a new one.
    """
    text = level_text(drawing.marks, drawing.keys).encode()
    is_ours = file_is_untouched(memory, drawing)

    def write() -> None:
        number = drawing.file_number if is_ours else _free_number()
        put_file(drawing_path(number), [text])
        drawing.file_number = number
        drawing.file_checksum = crc32(text)

    if not ((is_ours and crc32(text) == drawing.file_checksum) or memory.change_drive(write)):
        return False
    drawing.file_is_due = False
    return True


def _free_number() -> int:
    """Returns a number above all in use, so that drawings are listed oldest first."""
    number = 0
    for entry in entries_in(LEVELS):
        if entry[0].startswith(DRAWN):
            digits = entry[0].encode()[len(DRAWN) : len(DRAWN) + _DIGITS]
            if digits.isdigit():
                number = max(number, int(str(digits, "utf-8")))
    number += 1
    while exists(drawing_path(number)):
        number += 1
    return number
