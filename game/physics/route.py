"""A breadth-first search over the places where a tank fits, done a little at a time."""

from __future__ import annotations

from array import array

from micropython import const

from game.physics.tilemap import CELLS, STEPS, STRIDE

# More than the widest front that a search of the arena can have.
_QUEUE_MASK = const(63)
_LAST_MARK = const(252)
# First the other corners of the tile whose middle rounds to this one.
_NEIGHBOURS = (-STRIDE, -1, -STRIDE - 1, 1, STRIDE)


class Route:
    """Leaves at each corner it visits the direction that leads to the goal.

    A new search writes over the old one, whose directions serve in the meantime.
    """

    def __init__(self, other: Route | None = None) -> None:
        """It shares a queue with `other`, which must never search at the same time."""
        # The search's mark plus a direction, so that nothing is ever cleared.
        self._field = bytearray(CELLS)
        self._queue: array[int] = (
            other._queue if other else array("H", bytes(2 * (_QUEUE_MASK + 1)))
        )
        self._head = self._tail = self._mark = 0
        self.goal = 0

    def start(self, goal: int) -> None:
        self._mark = self._mark % _LAST_MARK + 4
        self._field[goal] = self._mark
        self.goal = self._queue[0] = goal
        self._head = 0
        # A corner on the bottom edge has no row below it to look into.
        self._tail = 1 if goal < CELLS - STRIDE else 0

    def spread(self, roomy: bytearray, corners: int) -> bool:
        """Visits up to this many corners, and says whether any are left."""
        field = self._field
        queue = self._queue
        head = self._head
        tail = self._tail
        mark = self._mark
        last = head + corners
        while head < tail and head < last:
            corner = queue[head & _QUEUE_MASK]
            head += 1
            entry = mark
            for step in STEPS:
                neighbour = corner - step
                if roomy[neighbour] and field[neighbour] & _LAST_MARK != mark:
                    field[neighbour] = entry
                    queue[tail & _QUEUE_MASK] = neighbour
                    tail += 1
                entry += 1
        self._head = head
        self._tail = tail
        return head < tail

    def reached(self, corner: int) -> bool:
        """Whether the current search has come this far."""
        return self._field[corner] & _LAST_MARK == self._mark

    def after(self, corner: int) -> int:
        """The next corner on the way, or the same one if no way is known."""
        entry = self._field[corner]
        return corner + STEPS[entry & 3] if entry and corner != self.goal else corner


def roomy_near(roomy: bytearray, corner: int) -> int:
    """This corner if a tank fits on it, or else a neighbour on which one does."""
    if not roomy[corner]:
        for step in _NEIGHBOURS:
            if corner + step < CELLS and roomy[corner + step]:
                return corner + step
    return corner
