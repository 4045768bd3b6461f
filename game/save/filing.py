"""Gives each drawing a level file of its own, whenever the drive can be written."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from game.rules.marks import level_text
from game.save import sections
from game.save.drawing import pack_drawing, unpack_drawing
from game.save.level_folder import DRAWN, LEVELS, drawing_path
from handheld.memory import entries_in, exists, put_file

if TYPE_CHECKING:
    from game.save.drawing import Drawing
    from handheld.memory import Memory

_DIGITS = 3
# More than the text of any drawing.
_MAX_TEXT_BYTES = 512


def file_those_due(memory: Memory, saved: dict[int, bytes]) -> dict[int, bytes]:
    """Returns the slots that this has changed, which must then be saved."""
    changes = {}
    for tag in range(sections.SLOT, sections.SLOT + sections.SLOTS):
        drawing = unpack_drawing(saved.get(tag, b""))
        if drawing and drawing.file_is_due and file_drawing(memory, drawing):
            changes[tag] = pack_drawing(drawing)
    return changes


def file_is_untouched(memory: Memory, drawing: Drawing) -> bool:
    """Whether its file is there, exactly as it was last written."""
    if not drawing.file_number:
        return False
    data = memory.read_file(drawing_path(drawing.file_number), 0, _MAX_TEXT_BYTES)
    return bool(data) and crc32(data) == drawing.file_checksum


def file_drawing(memory: Memory, drawing: Drawing) -> bool:
    """Says whether a file now holds it. One that someone has changed stays, beside a new one."""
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
    """After the highest, so that the list has drawings in the order in which they were made."""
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
