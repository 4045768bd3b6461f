"""The title picture. Left alone, it gives way to a match between computer tanks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.screens.screen import Screen
from game.view.font import GOLD
from game.view.pictures import Picture, open_picture, read_rows

if TYPE_CHECKING:
    from game.app import App

# The picture is loaded in bands, which fit a fragmented heap.
_BAND_ROWS = 16
_PROMPT_TOP = 116
# The prompt blinks twice in each bar of the tune, and the demo starts after eight bars.
_BLINK_TICKS = 56
_PROMPT_TICKS = 42
_TICKS_TO_DEMO = 896


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "title")
        width, height, _, _, palette = open_picture(app.pack, "title")
        for top in range(0, height, _BAND_ROWS):
            band = read_rows(app.pack, width, _BAND_ROWS, palette)
            app.layers.append(Picture(band, palette, width, _BAND_ROWS).grid(0, top))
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
            app.go(routes.demo)
