"""The menu that lies over a paused match."""

from __future__ import annotations

from game.save.progress import MUTE
from game.screens.chooser import Chooser
from game.screens.options import apply_options
from handheld import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.screens.play import Play


class Pause(Chooser):
    def __init__(self, app: App, play: Play) -> None:
        self._play = play
        self._mute = app.numbers[MUTE]
        layers = app.font.box("Paused", 84, 50)
        app.stage.append(layers)
        super().__init__(app, layers, 3, 3, 63, 10)

    def tick(self) -> None:
        if self.app.buttons.pressed & keys.START:
            self.back()
        else:
            super().tick()

    def line(self, index: int) -> str:
        sound = "Sound off" if self.app.numbers[MUTE] else "Sound on"
        return ("Resume", sound, "Quit")[index]

    def choose(self, index: int) -> None:
        if index == 1:
            self.adjust(index, 1)
            return
        self.back()
        if index:
            self._play.leave()

    def adjust(self, index: int, step: int) -> None:
        if index == 1:
            self.app.numbers[MUTE] ^= 1
            apply_options(self.app)
            self.rewrite_line()

    def back(self) -> None:
        self.app.stage.pop()
        if self._mute != self.app.numbers[MUTE]:
            self.app.save()
        self._play.resume()
