"""Pointing at the screen, typing, and keys such as Esc, as the presses that would do the same.

So the game knows nothing of them, and a recording replays them like any other press. Positions are
pixels of the handheld's screen, though they may lie outside it.
"""

import math
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from sim.firmware.boards import BITS
from sim.frontend.cursors import Cursor, Grid, Letters, cursor_on
from sim.frontend.pausing import Absence, is_fight, is_paused, is_play
from sim.frontend.prompts import button_prompted_at

# Presses are the buttons for each tick, besides the A that the pointer holds.
_Presses = Iterator[int]

_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_ENTER_KEYS = {"RETURN": "START", "KP_ENTER": "START"}
_NAMING_KEYS = _ENTER_KEYS | {"BACKSPACE": "B", "ESCAPE": "START"}
_SPINNER_KEYS = _ENTER_KEYS | {"BACKSPACE": "LEFT"}
# These two cancel out, so they wake the handheld and choose nothing.
_WAKING = BITS["LEFT"] | BITS["RIGHT"]
# No cursor or letter is further than this from another.
_MAX_STEPS = 40
_DOUBLE_CLICK_TICKS = 20
_DOUBLE_CLICK_PIXELS = 3


class ScreenInput:
    def __init__(self, app: Callable[[], Any]) -> None:
        self._app = app
        self._absence = Absence()
        self._queue: deque[_Presses] = deque()
        # The pointer has moved to this index of a cursor. All other input is handled first.
        self._hover: tuple[Cursor, int] | None = None
        # The pointer went down on this grid. The flag below says whether A is held for that yet.
        self._dragged: Grid | None = None
        self._holds_a = False
        # This is where the last press was, and on which cursor, while a second would be a double.
        self._last_press: tuple[tuple[int, int], Cursor | None] | None = None
        self._idle_ticks = 0
        self._steers_with_letters = False

    @property
    def takes_text(self) -> bool:
        cursor = self._cursor()
        return isinstance(cursor, Grid) and bool(cursor.owner.letters)

    @property
    def is_busy(self) -> bool:
        """Whether presses are waiting, which a key must not overtake."""
        return bool(self._queue)

    def set_away(self, is_away: bool) -> None:
        """Play is paused from now until the player's next press."""
        self._absence.is_away = is_away

    def move(self, x: int, y: int) -> None:
        cursor = self._cursor()
        if self._dragged and self._dragged == cursor:
            self._queue.append(self._steer(self._dragged, self._dragged.nearest(x, y)))
        elif cursor and not isinstance(cursor, Letters):
            index = cursor.index_at(x, y)
            self._hover = None if index is None else (cursor, index)

    def press(self, x: int, y: int) -> None:
        app, cursor = self._app(), self._cursor()
        hover, self._hover = self._hover, None
        if app is None or self._is_stray_double(x, y, cursor):
            return
        index = cursor.index_at(x, y) if cursor else None
        if app.is_asleep:
            self._queue.append(_tap(_WAKING))
        elif cursor is None or index is None:
            if button := self._button_beside(cursor, x, y):
                self.tap(button)
        elif isinstance(cursor, Grid):
            self._dragged = cursor
            self._queue += [self._steer(cursor, index), self._hold_a(True, cursor)]
        else:
            was_there = cursor.index == index or hover == (cursor, index)
            self._queue.append(
                self._choose(cursor, index, lambda: cursor.button_at(x, y, was_there))
            )

    def release(self) -> None:
        if self._dragged:
            self._dragged = None
            self._queue.append(self._hold_a(False))

    def open_brushes(self) -> None:
        if isinstance(self._cursor(), Grid):
            self.tap("SELECT")

    def key(self, key: str, text: str) -> bool:
        """Returns whether a key has a meaning here, in place of the button that it is bound to.

        `key` is SDL's name for its position, and `text` is what it types.
        """
        cursor = self._cursor()
        if isinstance(cursor, Letters) and text.isdigit() and text in cursor.owner.alphabet:
            self._queue.append(self._spin(cursor, text))
            return True
        if self.takes_text and (len(key) == 1 or key == "SPACE" or (text and text.isprintable())):
            return True
        button = self._button_of(key, cursor)
        if button:
            self.tap(button)
        return bool(button)

    def type(self, text: str) -> None:
        cursor = self._cursor()
        if isinstance(cursor, Grid):
            # The font has no accents.
            for letter in unicodedata.normalize("NFD", text):
                if (index := cursor.owner.letters.find(letter)) >= 0:
                    self._queue.append(self._choose(cursor, index, lambda: BITS["A"]))

    def tap(self, button: str) -> None:
        """Queues a tap of a button, after all the presses that are waiting."""
        self._queue.append(_tap(BITS[button]))

    def take(self, held: int) -> int:
        """Returns the buttons for the next tick, given those that the player holds."""
        buttons = held | self._next_presses() | BITS["A"] * self._holds_a
        return self._absence.buttons(self._screen(), buttons)

    def _next_presses(self) -> int:
        if self._hover and not self._queue:
            self._queue.append(self._steer(*self._hover, yields_to_others=True))
            self._hover = None
        while self._queue:
            buttons = next(self._queue[0], None)
            if buttons is not None:
                return buttons
            self._queue.popleft()
        self._idle_ticks += 1
        if self._idle_ticks >= _DOUBLE_CLICK_TICKS:
            self._last_press = None
        return 0

    def _screen(self) -> Any:
        return getattr(self._app(), "screen", None)

    def _cursor(self) -> Cursor | None:
        return cursor_on(self._screen())

    def _is_stray_double(self, x: int, y: int, cursor: Cursor | None) -> bool:
        """Returns whether this is a double click's second half, on what the first has uncovered."""
        last, self._last_press, self._idle_ticks = self._last_press, ((x, y), cursor), 0
        return bool(
            last and last[1] != cursor and math.dist(last[0], (x, y)) < _DOUBLE_CLICK_PIXELS
        )

    def _button_beside(self, cursor: Cursor | None, x: int, y: int) -> str:
        """Returns what a press means where no cursor can go. Beside a box, it closes the box."""
        screen = self._screen()
        if is_paused(screen):
            return "" if _is_in(screen.scene.box, x, y) else "B"
        if is_play(screen) and not is_fight(screen):
            return "A"
        prompted = button_prompted_at(self._app(), x, y)
        if overlay := getattr(screen, "overlay", None):
            if cursor and _is_in(overlay.box, x, y):
                return ""
            return (prompted or "START") if self.takes_text else "B"
        if is_play(screen) or hasattr(screen, "overlay"):
            # A stray tap must neither fire nor draw.
            return "" if prompted == "A" else prompted
        return prompted or ("" if cursor else "A")

    def _button_of(self, key: str, cursor: Cursor | None) -> str:
        screen = self._screen()
        if self.takes_text or isinstance(cursor, Letters):
            typing_keys = _NAMING_KEYS if self.takes_text else _SPINNER_KEYS
            if key in typing_keys or (key in _ARROWS and self.is_busy):
                return typing_keys.get(key, key)
        if key in ("ESCAPE", "P") and is_play(screen):
            return "B" if is_paused(screen) else "START"
        if key == "ESCAPE":
            # On the editor's level, B would undo.
            return "START" if getattr(screen, "overlay", True) is None else "B"
        # Whoever is told to press A, and does not steer with W, A, S and D, tries the key A.
        self._steers_with_letters |= key in ("W", "S", "D")
        if getattr(self._app(), "players", None):
            # One of those who play together is given those four.
            return ""
        return "A" if key == "A" and not (self._steers_with_letters or is_fight(screen)) else ""

    def _steer(self, cursor: Cursor, index: int, yields_to_others: bool = False) -> _Presses:
        """Moves a cursor to an index, for as long as it has the focus and will move."""
        for _ in range(_MAX_STEPS):
            before = cursor.index
            overtaken = yields_to_others and (self._hover or len(self._queue) > 1)
            if overtaken or self._cursor() != cursor or before == index:
                return
            yield from _tap(cursor.direction_to(index, self._holds_a))
            if cursor.index == before:
                return

    def _hold_a(self, held: bool, cursor: Cursor | None = None) -> _Presses:
        if held != self._holds_a and (not held or self._cursor() == cursor):
            self._holds_a = held
            yield from (0, 0)

    def _choose(self, cursor: Cursor, index: int, button: Callable[[], int]) -> _Presses:
        yield from self._steer(cursor, index)
        if self._cursor() == cursor and cursor.index == index:
            yield from _tap(button())

    def _spin(self, cursor: Letters, letter: str) -> _Presses:
        """Turns a spinner to this letter, and moves on."""
        spinner = cursor.owner
        for _ in range(_MAX_STEPS):
            if self._cursor() != cursor:
                return
            distance = spinner.alphabet.find(letter) - spinner.alphabet.find(
                spinner.text[cursor.index]
            )
            yield from _tap(BITS["UP" if distance > 0 else "DOWN" if distance else "RIGHT"])
            if not distance:
                return


def _is_in(box: Any, x: int, y: int) -> bool:
    return bool(box.left <= x < box.right and box.top <= y < box.bottom)


def _tap(buttons: int) -> _Presses:
    yield from (buttons, 0)
