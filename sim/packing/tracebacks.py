"""Reads what a built game has printed, as the game itself reads a fault."""

from collections.abc import Mapping
from io import BytesIO

from game.origins import INDENT, TABLE, in_source
from sim.compiler.back.writing import DURING


def in_source_terms(text: str, drive: Mapping[str, bytes]) -> str:
    """Returns the text with the source's places, and without the build's short names."""
    table = drive.get(TABLE.lstrip("/"))
    reader = BytesIO(table) if table else None
    return "\n".join(in_source(row, reader) for row in text.split("\n"))


def lacks_lines(text: str) -> bool:
    """Whether a traceback in the source's terms gives a function in place of a line."""
    return DURING in text


def places_in(rows: list[str]) -> list[str]:
    return [row.strip() for row in rows if row.startswith(INDENT)]
