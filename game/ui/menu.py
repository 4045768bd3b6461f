"""The one menu: a list with a cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.view.font import DOWN_ARROW, GOLD, GREY, LETTER_WIDTH, RIGHT_ARROW, UP_ARROW, WHITE
from game.view.geometry import WIDTH
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from displayio import Group

    from game.app import App

    class Rows(Protocol):
        """Rows come from a list, or from an object that makes each row on demand."""

        def __len__(self) -> int: ...
        def __getitem__(self, index: int, /) -> Row: ...


ROW_PITCH = 11
ROW_LETTERS = 21
_CURSOR_WIDTH = 8


class Row:
    """A row that has nothing to `choose` refuses a press of A."""

    def __init__(
        self,
        label: str,
        choose: Callable[[], None] | None = None,
        hint: str = "",
        value: str = "",
        adjust: Callable[[int], None] | None = None,
    ) -> None:
        self.label = label
        self.choose = choose
        self.hint = hint
        # The value is shown at the right end of the row.
        self.value = value
        # `adjust` is called with -1 for left or 1 for right.
        self.adjust = adjust


class Menu:
    """Up and down move, left and right adjust, A or START chooses, and B goes back."""

    def __init__(
        self,
        app: App,
        layers: Group,
        rows: Callable[[], Rows],
        back: Callable[[], None],
        top: int,
        max_shown: int,
        letters: int = ROW_LETTERS,
        index: int = 0,
        pitch: int = ROW_PITCH,
        left: int = 0,
    ) -> None:
        """`rows` is called again after each choice or adjustment, which may have changed them."""
        self._app = app
        self._make_rows = rows
        self._back = back
        self.rows = rows()
        self.index = index
        shown = min(max_shown, len(self.rows))
        # `first` is the index of the top row that is shown.
        self.first = max(0, min(index - shown // 2, len(self.rows) - shown))
        font = app.font
        left = left or (WIDTH + LETTER_WIDTH - letters * LETTER_WIDTH) // 2
        margin = left - _CURSOR_WIDTH
        self._letters = letters
        self.strips = [font.strip(letters, left, top + pitch * line) for line in range(shown)]
        # The top and bottom lines get an arrow if there are more rows than are shown.
        ends = (0, shown - 1) if shown < len(self.rows) else ()
        self._arrows = [font.strip(1, margin, top + pitch * line, GREY) for line in ends]
        self._cursor = font.line(RIGHT_ARROW, margin, top, GOLD)
        for strip in self.strips + self._arrows:
            layers.append(strip.grid)
        layers.append(self._cursor)
        self._write()

    def tick(self) -> bool:
        """Answers the buttons, and says whether that may have changed anything."""
        typed = self._app.buttons.typed
        if not typed:
            return False
        sound = self._app.sound
        row = self.rows[self.index]
        if typed & keys.B:
            sound.play(cues.BACK)
            self._back()
        elif typed & (keys.A | keys.START):
            sound.play(cues.CHOOSE if row.choose else cues.REFUSE)
            if row.choose:
                row.choose()
                self.refresh()
        elif keys.downwards(typed):
            sound.play(cues.MOVE)
            self.move_to((self.index + keys.downwards(typed)) % len(self.rows))
        elif keys.sideways(typed) and row.adjust:
            sound.play(cues.MOVE)
            row.adjust(keys.sideways(typed))
            self.refresh()
        return True

    def refresh(self) -> None:
        self.rows = self._make_rows()
        self._write()

    def move_to(self, index: int) -> None:
        self.index = index
        shown = len(self.strips)
        if self.first <= index < self.first + shown:
            self._show_cursor()
        else:
            # The list moves a page at a time, since scrolling would redraw every row at each step.
            first = index if index > self.first else index - shown + 1
            self.first = max(0, min(first, len(self.rows) - shown))
            self._write()

    def _write(self) -> None:
        for line, strip in enumerate(self.strips):
            row = self.rows[self.first + line]
            room = self._letters - len(row.value)
            label = row.label[: room - 1 if row.value else room]
            strip.write(label + " " * (room - len(label)) + row.value)
        self._show_cursor()

    def _show_cursor(self) -> None:
        line = self.index - self.first
        last = len(self.strips) - 1
        self._cursor.y = self.strips[line].grid.y
        for number, strip in enumerate(self.strips):
            ink = self._app.font.inks[GOLD if number == line else WHITE]
            if strip.grid.pixel_shader is not ink:
                strip.grid.pixel_shader = ink
        if self._arrows:
            more_below = self.first + last + 1 < len(self.rows)
            self._arrows[0].write(UP_ARROW if self.first and line else "")
            self._arrows[1].write(DOWN_ARROW if more_below and line < last else "")
