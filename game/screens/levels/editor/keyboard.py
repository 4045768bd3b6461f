"""A keyboard on the screen, for a level's name or hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.screens.levels.editor.overlay import Grid, GridOverlay
from game.ui.box import Box
from game.view.font import GOLD, LETTER_WIDTH
from game.view.geometry import WIDTH
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App

# Play has room to show this many letters.
MAX_TYPED = 20
_LETTERS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwx"
    "yz -'!?.,:&+\"#$%()*/;<=>@[\\]^_`{|}~ "
)
_COLUMNS = 12
_ROWS = 8
_KEY_WIDTH = 2 * LETTER_WIDTH
_KEY_HEIGHT = 11
_LEFT = (WIDTH - _COLUMNS * _KEY_WIDTH) // 2
# These are the offsets from a key's corner to its letter's corner.
_INSET_X = 4
_INSET_Y = 2


class Keyboard(GridOverlay):
    """A types, B deletes and START is done. `change` is given the text at each letter."""

    def __init__(
        self, app: App, text: str, change: Callable[[str], None], close: Callable[[], None]
    ) -> None:
        box = Box(app.font, "", 2 * _COLUMNS, _ROWS * _KEY_HEIGHT)
        GridOverlay.__init__(self, app, box, close)
        self._text = text
        self._change = change
        self._line = app.font.strip(2 * _COLUMNS - 1, _LEFT + _INSET_X, box.top + _INSET_X, GOLD)
        box.layers.append(self._line.grid)
        grid = Grid(_COLUMNS, _ROWS, _LEFT, box.text_bottom, _KEY_WIDTH, _KEY_HEIGHT, 0)
        grid.letters = _LETTERS
        for start in range(0, len(_LETTERS), _COLUMNS):
            row = " ".join(_LETTERS[at : at + 1] for at in range(start, start + _COLUMNS))
            box.layers.append(app.font.line(row, _LEFT + _INSET_X, grid.top_of(start) + _INSET_Y))
        self.show_grid(grid)
        self._show_text()

    def tick(self) -> None:
        typed = self.app.buttons.typed
        text, index = self._text, self.grid.index
        if typed & keys.START:
            self.app.sound.play(cues.CHOOSE)
            self.close()
        elif typed & keys.A:
            self._set(text + _LETTERS[index : index + 1] if len(text) < MAX_TYPED else text)
        elif typed & keys.B:
            self._set(text[:-1])
        elif typed & keys.DIRECTIONS:
            self.move_cursor(typed)

    def _set(self, text: str) -> None:
        self.app.sound.play(cues.REFUSE if text == self._text else cues.MOVE)
        self._text = text
        self._change(text.strip(" "))
        self._show_text()

    def _show_text(self) -> None:
        self._line.write(self._text[-MAX_TYPED:] + "_")
