"""The title picture. Left alone, it gives way to a match between computer tanks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.screen import Screen
from game.ui.backdrop import show_backdrop
from game.view.font import GOLD

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Route

_PROMPT_TOP = 116
# The prompt blinks twice in each bar of the tune, and the demo starts after eight bars.
_BLINK_TICKS = 56
_PROMPT_TICKS = 42
_TICKS_TO_DEMO = 896


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "title")
        show_backdrop(app, "title")
        self._prompt = app.font.centred("Press A", _PROMPT_TOP, GOLD)
        app.layers.append(self._prompt)
        self._ticks = 0

    def tick(self) -> None:
        app = self.app
        self._ticks = (self._ticks + 1) % _TICKS_TO_DEMO
        if self._ticks % _BLINK_TICKS in (0, _PROMPT_TICKS):
            self._prompt.hidden = self._ticks % _BLINK_TICKS > 0
        if app.buttons.pressed:
            app.go_home()
        elif not self._ticks and not app.is_asleep:
            app.open_mode(_demo)


# compiler: chunk after play
def _demo() -> Route[()]:
    from game.screens.duel.routes import demo

    return demo
