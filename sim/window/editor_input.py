"""The mouse and typing in the editor, as the button presses that would do the same.

So the game knows nothing of either, and a recording replays them like any other press.
"""

import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import pygame

from sim.firmware.boards import BITS
from sim.window.keyboard import KEY_BITS

_Point = tuple[int, int]
# The buttons for each tick, besides the A that the mouse holds.
_Presses = Iterator[int]
_ARROWS = (pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT)
_ENTERS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)


class EditorInput:
    def __init__(self, app: Callable[[], Any], pixel_at: Callable[[_Point], _Point]) -> None:
        """`pixel_at` turns a position in the window into one on the handheld's screen."""
        self._app = app
        self._pixel_at = pixel_at
        self._queue: deque[_Presses] = deque()
        # The grid and the cell that the mouse has moved to. All else comes first.
        self._hover: tuple[Any, int] | None = None
        # The grid on which the left button went down, and whether A is held for that yet.
        self._dragged: Any = None
        self._holds_a = False
        self._takes_text = False

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event is used up."""
        grid = self._grid()
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._dragged = None
            self._queue.append(self._hold_a(False))
        elif grid is None:
            return False
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return self._point(grid, event)
        elif grid.letters and event.type == pygame.TEXTINPUT:
            # The font has no accents.
            for letter in unicodedata.normalize("NFD", event.text):
                if letter in grid.letters:
                    self._queue.append(self._type(grid, grid.letters.index(letter)))
        elif grid.letters and event.type == pygame.KEYDOWN:
            return self._key(event.scancode)
        return False

    def take(self) -> int:
        """The buttons for the next tick."""
        grid = self._grid()
        self._take_text(bool(grid and grid.letters))
        if self._hover and not self._queue:
            self._queue.append(self._steer(*self._hover, yields_to_others=True))
            self._hover = None
        while self._queue:
            buttons = next(self._queue[0], None)
            if buttons is not None:
                return buttons | BITS["A"] * self._holds_a
            self._queue.popleft()
        return BITS["A"] * self._holds_a

    def _grid(self) -> Any:
        screen: Any = getattr(self._app(), "screen", None)
        return screen.grid() if getattr(screen, "name", "") == "editor" else None

    def _take_text(self, wanted: bool) -> None:
        """Only while a name is typed: in play, a held letter would bring up an accent menu."""
        if wanted != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _key(self, scancode: int) -> bool:
        if scancode in _ARROWS and not self._queue:
            return False
        if scancode == pygame.KSCAN_BACKSPACE:
            self._queue.append(_tap(BITS["B"]))
        elif scancode in _ARROWS + _ENTERS:
            self._queue.append(_tap(KEY_BITS[scancode]))
        return True

    def _point(self, grid: Any, event: pygame.Event) -> bool:
        x, y = self._pixel_at(event.pos)
        column, row = (x - grid.left) // grid.width, (y - grid.top) // grid.height
        nearest = max(0, min(row, grid.rows - 1)), max(0, min(column, grid.columns - 1))
        cell = nearest[0] * grid.columns + nearest[1]
        if event.type == pygame.MOUSEMOTION and self._dragged is grid:
            self._queue.append(self._steer(grid, cell))
        elif nearest != (row, column):
            return False
        elif event.type == pygame.MOUSEMOTION:
            self._hover = grid, cell
        elif event.button == pygame.BUTTON_LEFT:
            self._hover, self._dragged = None, grid
            self._queue += [self._steer(grid, cell), self._hold_a(True, grid)]
        elif event.button == pygame.BUTTON_RIGHT:
            self._queue.append(_tap(BITS["SELECT"]))
        return True

    def _steer(self, grid: Any, cell: int, yields_to_others: bool = False) -> _Presses:
        """Moves the cursor there, for as long as that grid has the buttons."""
        for _ in range(grid.columns + grid.rows):
            overtaken = yields_to_others and (self._hover or len(self._queue) > 1)
            if overtaken or self._grid() is not grid or grid.index == cell:
                return
            row, column = divmod(grid.index, grid.columns)
            across = self._way(cell % grid.columns - column, grid.columns, "LEFT", "RIGHT")
            yield from _tap(across | self._way(cell // grid.columns - row, grid.rows, "UP", "DOWN"))

    def _way(self, distance: int, size: int, back: str, on: str) -> int:
        """Round the edge if that is shorter, unless something is being drawn."""
        if 2 * abs(distance) > size and not self._holds_a:
            distance = -distance
        return BITS[on if distance > 0 else back] if distance else 0

    def _hold_a(self, held: bool, grid: Any = None) -> _Presses:
        if held != self._holds_a and (not held or self._grid() is grid):
            self._holds_a = held
            yield from (0, 0)

    def _type(self, grid: Any, cell: int) -> _Presses:
        yield from self._steer(grid, cell)
        if self._grid() is grid:
            yield from _tap(BITS["A"])


def _tap(buttons: int) -> _Presses:
    yield from (buttons, 0)
