"""All that the editor needs to go on after a try."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from array import array


class Draft:
    """It has no methods, which would keep the editor's code in the heap during play."""

    slot: int
    # As a slot holds them: the drawing, and what the slot had before the editor was opened.
    data: bytes
    original: bytes
    # The changes that can be undone or redone, and how many of them are done.
    log: array[int]
    done: int
    place: int
    brush: int
    tool: int
    mirrors: int
    # None unless a try has just been won. Then the shells that it took, or 0 if the tank drove.
    winning_shells: int | None
