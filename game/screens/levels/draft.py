"""A drawing that is open in the editor: all that it needs to go on after a try."""

from array import array

from game.physics.tiles import WALL
from game.physics.units import COLUMNS, ROWS

_MIDDLE = (ROWS // 2 - 1) * COLUMNS + COLUMNS // 2


class Draft:
    def __init__(self, slot: int, data: bytes, original: bytes) -> None:
        self.slot = slot
        # As a slot holds them: the drawing, and what the slot had before the editor was opened.
        self.data = data
        self.original = original
        # The changes that can be undone or redone, and how many of them are done.
        self.log = array("H")
        self.done = 0
        self.place = _MIDDLE
        self.brush = WALL
        self.tool = self.mirrors = 0
        # None unless a try has just been won. Then the shells that it took, or 0 if the tank drove.
        self.winning_shells: int | None = None

    def forget_undone(self) -> None:
        """What has been undone can no longer be redone."""
        if self.done < len(self.log):
            self.log = self.log[: self.done]
