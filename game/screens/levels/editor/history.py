"""Changes a level's marks, in strokes that can be undone and redone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PLACES
from game.rules.marks import MARK_FLOOR, MARK_PLAYER

if TYPE_CHECKING:
    from game.screens.levels.draft import Draft

# A change is a place, the mark that it does not hold now, and a bit for the first of a stroke.
_MARK_BITS = 6
_MARK_MASK = (1 << _MARK_BITS) - 1
_OPENS_STROKE = 1 << 15
# A stroke logs each place once at most, so the log holds more than the longest.
_MAX_CHANGES = 512
_PLAYER = bytes((MARK_PLAYER,))


class History:
    """The log of changes is kept in the draft, so that it outlasts a try."""

    def __init__(self, draft: Draft, marks: bytearray) -> None:
        self._draft = draft
        self.marks = marks
        # This is 1 at each place that has changed, until the picture has caught up.
        self.stale = bytearray(PLACES)
        # This counts every change, including those that undo another.
        self.edits = 0
        # This is 1 at each place that the stroke under way has logged.
        self._logged = bytearray(PLACES)
        self._opens = _OPENS_STROKE

    def begin(self) -> None:
        """What is painted from now on is undone in one step."""
        if not self._opens:
            self._logged[:] = bytes(PLACES)
            self._opens = _OPENS_STROKE

    def begin_again(self) -> None:
        """Takes back the stroke so far."""
        if not self._opens:
            self.undo()
            self._forget_undone()

    def paint(self, place: int, mark: int) -> None:
        """Painting the player moves it, as a level has only one."""
        if self.marks[place] == mark:
            return
        # The board searches bytes only for bytes.
        if mark == MARK_PLAYER and (player := self.marks.find(_PLAYER)) >= 0:
            self.paint(player, MARK_FLOOR)
        if not self._logged[place]:
            self._log(place)
        self._put(place, mark)

    def undo(self) -> bool:
        self.begin()
        draft = self._draft
        before = draft.done
        while draft.done:
            draft.done -= 1
            self._swap(draft.done)
            if draft.log[draft.done] & _OPENS_STROKE:
                break
        return draft.done < before

    def redo(self) -> bool:
        draft = self._draft
        before = draft.done
        while draft.done < len(draft.log):
            if draft.done > before and draft.log[draft.done] & _OPENS_STROKE:
                break
            self._swap(draft.done)
            draft.done += 1
        return draft.done > before

    def _log(self, place: int) -> None:
        draft = self._draft
        self._forget_undone()
        if draft.done == _MAX_CHANGES:
            self._drop_oldest_stroke()
        draft.log.append(self._opens | place << _MARK_BITS | self.marks[place])
        draft.done += 1
        self._logged[place] = 1
        self._opens = 0

    def _forget_undone(self) -> None:
        """What has been undone can no longer be redone."""
        draft = self._draft
        if draft.done < len(draft.log):
            draft.log = draft.log[: draft.done]

    def _drop_oldest_stroke(self) -> None:
        draft = self._draft
        length = 1
        while not draft.log[length] & _OPENS_STROKE:
            length += 1
        draft.log = draft.log[length:]
        draft.done -= length

    def _swap(self, index: int) -> None:
        """Makes or takes back one change."""
        change = self._draft.log[index]
        place = (change & ~_OPENS_STROKE) >> _MARK_BITS
        self._draft.log[index] = change & ~_MARK_MASK | self.marks[place]
        self._put(place, change & _MARK_MASK)

    def _put(self, place: int, mark: int) -> None:
        self.marks[place] = mark
        self.stale[place] = 1
        self.edits += 1
