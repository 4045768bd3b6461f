"""The way across the arena to a goal."""

from __future__ import annotations

from array import array

from game.physics.tilemap import CELLS, STEPS, STRIDE

# The queue is longer than the widest front that a search of the arena can have.
_QUEUE_LENGTH = 64
_WITHIN_QUEUE = _QUEUE_LENGTH - 1
# An entry of the field is the stamp of the search that wrote it, plus a direction.
_DIRECTION_BITS = 0b00000011
_STAMP_BITS = 0b11111100
_STAMP_STEP = _DIRECTION_BITS + 1


class FlowField:
    """A breadth-first search, done a little at a time, over the corners where a tank fits.

    The search leaves at each corner the direction that leads to the goal.
    A new search writes over the old one, whose directions serve in the meantime.
    """

    def __init__(self, shared: FlowField | None = None) -> None:
        """The field borrows the queue of `shared`, so the two must never search at once."""
        self._field = bytearray(CELLS)
        self._queue: array[int] = shared._queue if shared else array("H", [0] * _QUEUE_LENGTH)
        self._head = self._tail = self._stamp = 0
        self.goal = 0

    def start(self, goal: int) -> None:
        # A new stamp saves clearing the field. It is never 0, which means never reached.
        self._stamp = self._stamp % _STAMP_BITS + _STAMP_STEP
        self._field[goal] = self._stamp
        self.goal = self._queue[0] = goal
        self._head = 0
        # A corner on the bottom edge has no row below it to look into.
        self._tail = 1 if goal < CELLS - STRIDE else 0

    def spread(self, drivable: bytearray, corners: int) -> bool:
        """Visits up to this many corners, and says whether any are left."""
        field = self._field
        queue = self._queue
        head = self._head
        tail = self._tail
        stamp = self._stamp
        last = head + corners
        while head < tail and head < last:
            corner = queue[head & _WITHIN_QUEUE]
            head += 1
            entry = stamp
            for step in STEPS:
                neighbour = corner - step
                if drivable[neighbour] and field[neighbour] & _STAMP_BITS != stamp:
                    field[neighbour] = entry
                    queue[tail & _WITHIN_QUEUE] = neighbour
                    tail += 1
                entry += 1
        self._head = head
        self._tail = tail
        return head < tail

    def reached(self, corner: int) -> bool:
        """Says whether the current search has come to this corner."""
        return self._field[corner] & _STAMP_BITS == self._stamp

    def after(self, corner: int) -> int:
        """Returns the next corner on the way, or the same corner if no way is known."""
        entry = self._field[corner]
        return corner + STEPS[entry & _DIRECTION_BITS] if entry and corner != self.goal else corner
