"""Cuts translated statements into the pieces that can move: functions, and classes' methods."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sim.build.model import ATTRIBUTE, GLOBAL, MARK, Place, Statement

CONSTRUCTOR = "__init__"
INDENT = "    "
_FUNCTION = re.compile(f"def \0{GLOBAL}([^\0]*)\0")
_CLASS = re.compile(f"class \0{GLOBAL}([^\0]*)\0")
_METHOD = re.compile(f"{INDENT}def (?:\0{ATTRIBUTE})?(\\w+)")


@dataclass(eq=False)
class Piece:
    """A plain function or method, or else all the rest of a top-level statement."""

    whole: Statement
    lines: list[str]
    source_lines: list[Place]
    # The symbol of a function, or of the class that this is a part of.
    owner: str = ""
    method: str = ""

    def __post_init__(self) -> None:
        self.marks: set[tuple[str, str]] = set(MARK.findall(self.text))

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def symbol(self) -> str:
        """What a function or a method is known by as a global."""
        return f"{self.owner}.{self.method}" if self.method else self.owner

    @property
    def is_function(self) -> bool:
        return self.lines[0].startswith("def ")


def pieces_of(statement: Statement) -> Iterator[Piece]:
    """In order, so that their lines add up to the statement's."""
    lines = statement.text.split("\n")
    found = _CLASS.match(lines[0])
    if not found:
        found = _FUNCTION.match(lines[0])
        yield Piece(statement, lines, statement.source_lines, found[1] if found else "")
        return
    starts = [
        at
        for at, line in enumerate(lines)
        if not line.startswith(INDENT * 2) and not lines[at - 1].startswith(f"{INDENT}@")
    ]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        method = _METHOD.match(lines[start])
        numbers = statement.source_lines[start:end]
        yield Piece(statement, lines[start:end], numbers, found[1], method[1] if method else "")
