"""Writes the text of a level. It is apart from the reader, since boot.py needs only this."""

from __future__ import annotations

from game.physics.units import COLUMNS, PLACES

# The letter for each mark.
LEVEL_MARKS = ".o%#P123456789^>v<+x"


def level_text(marks: bytes | bytearray, keys: dict[str, str]) -> str:
    lines = [f"{key}: {keys[key]}" for key in sorted(keys)]
    for start in range(0, PLACES, COLUMNS):
        lines.append("".join(LEVEL_MARKS[mark] for mark in marks[start : start + COLUMNS]))
    return "\n".join(lines) + "\n"
