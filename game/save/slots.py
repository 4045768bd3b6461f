"""The editor's slots, as the levels that they hold."""

from __future__ import annotations

from game.rules.level_file import LevelFile
from game.save.drawing import unpack_drawing


def unpack_slot(data: bytes) -> LevelFile | None:
    """None if the slot is empty or invalid."""
    drawing = unpack_drawing(data)
    return LevelFile(drawing.marks, drawing.keys) if drawing else None
