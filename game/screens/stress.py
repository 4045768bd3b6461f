"""The stress scene, with the measured frame time in the HUD."""

from __future__ import annotations

from micropython import const

from game.modes.stress import Stress
from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App

_FRAMES = const(60)
# Its cell in the font.
_ZERO = const(16)


class StressScene(Play):
    def __init__(self, app: App, seed: int) -> None:
        self._frames = self._total_ms = self._worst_ms = 0
        super().__init__(app, Stress(seed), ("title.Title",))

    def draw(self) -> None:
        busy = self.app.handheld.clock.busy_ms
        self._total_ms += busy
        if busy > self._worst_ms:
            self._worst_ms = busy
        self._frames += 1
        if self._frames == _FRAMES:
            tenths = min(self._total_ms * 10 // _FRAMES, 999)
            self._write(0, tenths // 10)
            self.scene.hud.letters.wanted[3] = _ZERO + tenths % 10
            self._write(15, min(self._worst_ms, 99))
            self._frames = self._total_ms = self._worst_ms = 0
        Play.draw(self)

    def _write(self, place: int, number: int) -> None:
        cells = self.scene.hud.letters.wanted
        cells[place] = _ZERO + number // 10 if number > 9 else 0
        cells[place + 1] = _ZERO + number % 10
