"""An entry field of a few letters or digits. Up and down change the one under the cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.view.font import DOWN_ARROW, GOLD, LETTER_HEIGHT, LETTER_WIDTH, UP_ARROW
from game.view.geometry import WIDTH
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App

_SCALE = 2


class Spinner:
    """A moves on, and from the last character accepts. START accepts at once. B moves back."""

    def __init__(
        self,
        app: App,
        alphabet: str,
        text: str,
        top: int,
        accept: Callable[[str], None],
        cancel: Callable[[], None] | None,
    ) -> None:
        self._app = app
        self.alphabet = alphabet
        self._accept = accept
        self._cancel = cancel
        self.text = text
        self.index = 0
        font = app.font
        self._strip = font.strip(len(text), 0, LETTER_HEIGHT, text=text)
        self._arrows = [
            font.line(UP_ARROW, 0, 0, GOLD),
            font.line(DOWN_ARROW, 0, 2 * LETTER_HEIGHT, GOLD),
        ]
        left = (WIDTH - _SCALE * LETTER_WIDTH * len(text)) // 2
        self.layers = layers = Group(scale=_SCALE, x=left, y=top)
        for grid in [self._strip.grid] + self._arrows:
            layers.append(grid)
        app.layers.append(layers)

    def tick(self) -> bool:
        typed = self._app.buttons.typed
        if not typed:
            return False
        index = self.index
        self._app.sound.play(cues.MOVE)
        if typed & keys.START or (typed & keys.A and index == len(self.text) - 1):
            self._accept(self.text)
        elif typed & keys.B and not index and self._cancel:
            self._cancel()
        elif keys.downwards(typed):
            at = self.alphabet.find(self.text[index : index + 1]) - keys.downwards(typed)
            at %= len(self.alphabet)
            self.text = self.text[:index] + self.alphabet[at : at + 1] + self.text[index + 1 :]
            self._strip.write(self.text)
        else:
            step = keys.sideways(typed) or bool(typed & keys.A) - bool(typed & keys.B)
            self.index = max(0, min(index + step, len(self.text) - 1))
            for arrow in self._arrows:
                arrow.x = LETTER_WIDTH * self.index
        return True
