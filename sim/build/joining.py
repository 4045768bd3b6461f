"""Puts statements that cannot fail on the line before them. Each line takes a byte of the heap."""

import re
from collections.abc import Sequence

from sim.build.model import PARAMETER, Place

_LOCAL = rf"(?:\0{PARAMETER}[^\0]*\0|\w+_L|[a-z]+\d+_)"
_VALUE = rf"(?:{_LOCAL}|-?\d+|True|False|None)"
_HARMLESS = re.compile(rf" +(?:pass|break|continue|return(?: {_VALUE})?|(?:{_LOCAL} = )+{_VALUE})")


def joined(text: str, places: Sequence[Place]) -> tuple[str, list[Place]]:
    """A statement's text with its marks, and the place of each line that is left."""
    lines = text.split("\n")
    kept: list[str] = []
    kept_places = []
    for at, (line, place) in enumerate(zip(lines, places, strict=True)):
        if _HARMLESS.fullmatch(line):
            before, after = lines[at - 1], lines[at + 1 : at + 2]
            if not before.endswith(":") and _depth(before) == _depth(line):
                kept[-1] += f"; {line.lstrip()}"
                continue
            if before.endswith(":") and all(_depth(other) < _depth(line) for other in after):
                kept[-1] += f" {line.lstrip()}"
                continue
        kept.append(line)
        kept_places.append(place)
    return "\n".join(kept), kept_places


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
