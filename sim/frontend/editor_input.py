"""Pointing and typing in the editor, as the button presses that would do the same.

So the game knows nothing of either, and a recording replays them like any other press. Positions
are pixels of the handheld's screen, though they may lie outside it.
"""

import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from sim.firmware.boards import BITS

# Presses are the buttons for each tick, besides the A that the pointer holds.
_Presses = Iterator[int]


class _MenuGrid:
    """A menu, seen as a grid of one column."""

    columns = 1
    letters = ""

    def __init__(self, overlay: Any) -> None:
        self.menu = overlay.menu
        box = overlay.box
        self.rows = len(self.menu.rows)
        self.left, self.width = box.left, box.right - box.left
        self.top = box.text_bottom - 1
        self.height = (box.bottom - self.top) // self.rows

    @property
    def index(self) -> int:
        return int(self.menu.index)


class EditorInput:
    def __init__(self, app: Callable[[], Any]) -> None:
        self._app = app
        self._queue: deque[_Presses] = deque()
        # The pointer has moved to this grid and cell. All other input is handled first.
        self._hover: tuple[Any, int] | None = None
        # The pointer went down on this grid. The flag below says whether A is held for that yet.
        self._dragged: Any = None
        self._holds_a = False
        self._menu_grid: _MenuGrid | None = None

    @property
    def takes_text(self) -> bool:
        grid = self._grid()
        return bool(grid and grid.letters)

    @property
    def is_busy(self) -> bool:
        """Whether presses are waiting, which a key must not overtake."""
        return bool(self._queue)

    def move(self, x: int, y: int) -> None:
        if grid := self._grid():
            cell, is_inside = _cell_at(grid, x, y)
            if self._dragged is grid:
                self._queue.append(self._steer(grid, cell))
            elif is_inside:
                self._hover = grid, cell

    def press(self, x: int, y: int) -> None:
        """A press beside a box closes it, as does any press on a message."""
        editor, grid = self._editor(), self._grid()
        overlay = editor and editor.overlay
        cell, is_inside = _cell_at(grid, x, y) if grid else (0, False)
        self._hover = None
        if is_inside and isinstance(grid, _MenuGrid):
            self._queue.append(self._choose(grid, cell))
        elif is_inside:
            self._dragged = grid
            self._queue += [self._steer(grid, cell), self._hold_a(True, grid)]
        elif overlay and not (grid and _is_in(overlay.box, x, y)):
            self.tap("START" if self.takes_text else "B")

    def release(self) -> None:
        self._dragged = None
        self._queue.append(self._hold_a(False))

    def open_brushes(self) -> None:
        if self._grid():
            self.tap("SELECT")

    def type(self, text: str) -> None:
        grid = self._grid()
        # The font has no accents.
        for letter in unicodedata.normalize("NFD", text):
            if grid and letter in grid.letters:
                self._queue.append(self._choose(grid, grid.letters.index(letter)))

    def tap(self, button: str) -> None:
        """Queues a tap of a button, after all the presses that are waiting."""
        self._queue.append(_tap(BITS[button]))

    def take(self) -> int:
        """Returns the buttons for the next tick."""
        if self._hover and not self._queue:
            self._queue.append(self._steer(*self._hover, yields_to_others=True))
            self._hover = None
        while self._queue:
            buttons = next(self._queue[0], None)
            if buttons is not None:
                return buttons | BITS["A"] * self._holds_a
            self._queue.popleft()
        return BITS["A"] * self._holds_a

    def _editor(self) -> Any:
        screen = getattr(self._app(), "screen", None)
        return screen if getattr(screen, "name", "") == "editor" else None

    def _grid(self) -> Any:
        """Returns the grid in which the directions now move the cursor."""
        editor = self._editor()
        if not editor:
            return None
        if not hasattr(editor.overlay, "menu"):
            return editor.grid()
        if not (self._menu_grid and self._menu_grid.menu is editor.overlay.menu):
            self._menu_grid = _MenuGrid(editor.overlay)
        return self._menu_grid

    def _steer(self, grid: Any, cell: int, yields_to_others: bool = False) -> _Presses:
        """Moves the cursor to a cell, for as long as that grid has the focus."""
        for _ in range(grid.columns + grid.rows):
            overtaken = yields_to_others and (self._hover or len(self._queue) > 1)
            if overtaken or self._grid() is not grid or grid.index == cell:
                return
            row, column = divmod(grid.index, grid.columns)
            across = self._direction(cell % grid.columns - column, grid.columns, "LEFT", "RIGHT")
            yield from _tap(
                across | self._direction(cell // grid.columns - row, grid.rows, "UP", "DOWN")
            )

    def _direction(self, distance: int, size: int, back: str, on: str) -> int:
        """Returns the direction to press.

        It wraps round the edge if that is shorter, unless something is being drawn.
        """
        if 2 * abs(distance) > size and not self._holds_a:
            distance = -distance
        return BITS[on if distance > 0 else back] if distance else 0

    def _hold_a(self, held: bool, grid: Any = None) -> _Presses:
        if held != self._holds_a and (not held or self._grid() is grid):
            self._holds_a = held
            yield from (0, 0)

    def _choose(self, grid: Any, cell: int) -> _Presses:
        yield from self._steer(grid, cell)
        if self._grid() is grid and grid.index == cell:
            yield from _tap(BITS["A"])


def _cell_at(grid: Any, x: int, y: int) -> tuple[int, bool]:
    """Returns the nearest cell, and whether the position is inside it."""
    column, row = (x - grid.left) // grid.width, (y - grid.top) // grid.height
    nearest = max(0, min(row, grid.rows - 1)), max(0, min(column, grid.columns - 1))
    return nearest[0] * grid.columns + nearest[1], nearest == (row, column)


def _is_in(box: Any, x: int, y: int) -> bool:
    return bool(box.left <= x < box.right and box.top <= y < box.bottom)


def _tap(buttons: int) -> _Presses:
    yield from (buttons, 0)
