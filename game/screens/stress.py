"""The stress scene, with the measured frame time in the HUD."""

from __future__ import annotations

from micropython import const

from game.modes.stress import Stress
from game.screens.play import Play

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

_FRAMES = const(60)
# The font's cell for 0.
_DIGITS = const(16)


class StressScene(Play):
    def __init__(self, app: App, seed: int) -> None:
        self.frames = self.total = self.worst = 0
        super().__init__(app, Stress(seed), ("title.Title",))

    def draw(self) -> None:
        busy = self.app.handheld.clock.busy_ms
        self.total += busy
        if busy > self.worst:
            self.worst = busy
        self.frames += 1
        if self.frames == _FRAMES:
            mean = min(self.total * 10 // _FRAMES, 999)
            self.write(0, mean // 10)
            self.scene.hud.letters.wanted[3] = _DIGITS + mean % 10
            self.write(15, min(self.worst, 99))
            self.frames = self.total = self.worst = 0
        Play.draw(self)

    def write(self, place: int, number: int) -> None:
        cells = self.scene.hud.letters.wanted
        cells[place] = _DIGITS + number // 10 if number > 9 else 0
        cells[place + 1] = _DIGITS + number % 10
