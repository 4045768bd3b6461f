"""The title picture and tune. Left alone, it gives way to a match between computer tanks."""

from __future__ import annotations

from micropython import const

from game.app import Screen
from game.view import sprite
from game.view.art import bands
from game.view.scores import read_tune
from game.view.text import GOLD

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

# Small pieces fit a fragmented heap.
_ROWS = const(4)
# Once through the tune.
_IDLE_TICKS = const(896)


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The picture needs the room that the menus' parts take.
        app.shed()
        for number, (bitmap, palette, _) in enumerate(bands("title", _ROWS)):
            strip = sprite((bitmap, palette), bitmap.width, _ROWS)
            strip.y = number * _ROWS
            app.stage.append(strip)
        self.prompt = app.font.centred("Press A", 116, GOLD)
        app.stage.append(self.prompt)
        app.sound.play_tune(read_tune("title"), 0, True)
        self.age = 0

    def tick(self) -> None:
        app = self.app
        self.age = (self.age + 1) % _IDLE_TICKS
        if self.age % 56 in (0, 42):
            self.prompt.hidden = self.age % 56 > 0
        if app.buttons.pressed:
            app.go("menus.main.MainMenu")
        elif not self.age and not app.dozing:
            app.go("demo.Demo")
