"""A breadth-first search over the places where a tank fits, done a little at a time."""

from __future__ import annotations

from array import array

from micropython import const

from game.physics.tilemap import CELLS, STEPS, STRIDE

# More than the widest front that a search of the arena can have.
_MASK = const(63)
# The last mark, whose bits also pick the mark out of an entry.
_LAST = const(252)
# First the other corners of the tile whose middle rounds to this one.
_CORNERS = (-STRIDE, -1, -STRIDE - 1, 1, STRIDE)


class Route:
    """Leaves at each corner it visits the direction that leads to the goal.

    A new search writes over the old one, whose directions serve in the meantime.
    """

    def __init__(self, other: Route | None = None) -> None:
        """It shares a queue with `other`, which must never search at the same time."""
        # The search's mark plus a direction, so that nothing is ever cleared.
        self.field = bytearray(CELLS)
        self.queue: array[int] = other.queue if other else array("H", bytes(2 * (_MASK + 1)))
        self.head = self.tail = self.mark = 0
        self.goal = 0

    def start(self, goal: int) -> None:
        self.mark = self.mark % _LAST + 4
        self.field[goal] = self.mark
        self.goal = self.queue[0] = goal
        self.head = 0
        # A corner on the bottom edge has no row below it to look into.
        self.tail = 1 if goal < CELLS - STRIDE else 0

    def spread(self, roomy: bytearray, count: int) -> bool:
        """Visits up to this many corners, and says whether any are left."""
        field = self.field
        queue = self.queue
        head = self.head
        tail = self.tail
        mark = self.mark
        last = head + count
        while head < tail and head < last:
            corner = queue[head & _MASK]
            head += 1
            item = mark
            for step in STEPS:
                other = corner - step
                if roomy[other] and field[other] & _LAST != mark:
                    field[other] = item
                    queue[tail & _MASK] = other
                    tail += 1
                item += 1
        self.head = head
        self.tail = tail
        return head < tail

    def reached(self, corner: int) -> bool:
        """Whether the current search has come this far."""
        return self.field[corner] & _LAST == self.mark

    def after(self, corner: int) -> int:
        """The next corner on the way, or the same one if no way is known."""
        item = self.field[corner]
        return corner + STEPS[item & 3] if item and corner != self.goal else corner


def roomy_near(roomy: bytearray, corner: int) -> int:
    """This corner if a tank fits on it, or else a neighbour on which one does."""
    if not roomy[corner]:
        for step in _CORNERS:
            if corner + step < CELLS and roomy[corner + step]:
                return corner + step
    return corner
