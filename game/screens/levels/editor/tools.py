"""What holding A does: draws a line, draws a rectangle or fills an area, mirrored or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import COLUMNS, PLACES, ROWS
from game.rules.marks import ENEMY, LETTERS, MARK_FLOOR, MARK_PLAYER, MARKS, PLAYER, SENTRY

if TYPE_CHECKING:
    from game.screens.levels.draft import Draft
    from game.screens.levels.editor.history import History

PEN = 0
RECTANGLE = 1
FILL = 2
# Each axis of symmetry has a bit.
LEFT_RIGHT = 1
TOP_BOTTOM = 2


def _reflections_in(symmetry: int) -> list[int]:
    """Returns each combination of these axes of symmetry, starting with none."""
    return [reflection for reflection in range(symmetry + 1) if not reflection & ~symmetry]


def mirrored_place(place: int, reflection: int) -> int:
    row, column = divmod(place, COLUMNS)
    if reflection & LEFT_RIGHT:
        column = COLUMNS - 1 - column
    if reflection & TOP_BOTTOM:
        row = ROWS - 1 - row
    return row * COLUMNS + column


def _mirrored_mark(mark: int, reflection: int) -> int:
    if reflection & LEFT_RIGHT:
        mark = LETTERS.find(MARKS[mark].flips[:1])
    if reflection & TOP_BOTTOM:
        mark = LETTERS.find(MARKS[mark].flips[1:])
    return mark


class Stroke:
    """A stroke lasts from a press of A until A is let go."""

    def __init__(self, history: History, draft: Draft, place: int) -> None:
        self._history = history
        self._mark = mark = draft.brush
        self._start = place
        self._reflections = _reflections_in(0 if mark == MARK_PLAYER else draft.symmetry)
        # Nobody wants a line of tanks or sentries.
        self._spreads = MARKS[mark].role not in (PLAYER, ENEMY, SENTRY)
        self._tool = draft.tool if self._spreads else PEN
        # A second tap rubs a tile out. It waits for the release, as a line may start there.
        self._erases = self._tool == PEN and history.marks[place] == mark
        history.begin()
        if self._tool == FILL:
            # The nearest places come last, so that a brush that flips points its own way there.
            for one in reversed(_area_round(history.marks, place)):
                self._paint(one, mark)
        elif not self._erases:
            self._paint(place, mark)

    def move_to(self, place: int) -> None:
        self._erases = False
        if self._tool == RECTANGLE:
            self._history.begin_again()
            self._paint_rectangle(place)
        elif self._tool == PEN and self._spreads:
            self._paint(self._start, self._mark)
            self._paint(place, self._mark)

    def end(self) -> None:
        if self._erases:
            self._paint(self._start, MARK_FLOOR)

    def _paint(self, place: int, mark: int) -> None:
        for reflection in self._reflections:
            at = mirrored_place(place, reflection) if reflection else place
            # A mirror image never takes the player's place.
            if not reflection or self._history.marks[at] != MARK_PLAYER:
                self._history.paint(at, _mirrored_mark(mark, reflection))

    def _paint_rectangle(self, corner: int) -> None:
        """Paints the rectangle's outline. The eraser clears its inside too."""
        left, right = sorted((self._start % COLUMNS, corner % COLUMNS))
        top, bottom = sorted((self._start // COLUMNS, corner // COLUMNS))
        for row in range(top, bottom + 1):
            whole = self._mark == MARK_FLOOR or row in (top, bottom)
            for column in range(left, right + 1) if whole else (left, right):
                self._paint(row * COLUMNS + column, self._mark)


def _area_round(marks: bytearray, start: int) -> list[int]:
    """Returns the places that have the mark of `start`, and are joined to it by their sides."""
    area = [start]
    found = bytearray(PLACES)
    found[start] = 1
    # The list grows while the loop reads it.
    for place in area:
        column = place % COLUMNS
        left, right = place - (column > 0), place + (column < COLUMNS - 1)
        for beside in (left, right, place - COLUMNS, place + COLUMNS):
            if 0 <= beside < PLACES and not found[beside] and marks[beside] == marks[start]:
                found[beside] = 1
                area.append(beside)
    return area
