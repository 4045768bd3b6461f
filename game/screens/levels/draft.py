"""A drawing that is open in the editor: all that it needs to go on after a try."""

from array import array

from game.physics.tiles import WALL
from game.physics.units import COLUMNS, ROWS

_MIDDLE = (ROWS // 2 - 1) * COLUMNS + COLUMNS // 2


class Draft:
    """It has no methods, so that it can go from one screen to the next without its module."""

    def __init__(self, slot: int, data: bytes, original: bytes) -> None:
        self.slot = slot
        # These are the packed drawing, and what the slot held before the editor was opened.
        self.data = data
        self.original = original
        # The log has the changes that can be undone or redone. The first `done` are in force.
        self.log = array("H")
        self.done = 0
        self.place = _MIDDLE
        self.brush = WALL
        self.tool = self.symmetry = 0
        # After a won try, this is the shells that it took, or 0 if the tank drove. Else it is None.
        self.winning_shells: int | None = None
