"""The stress scene, with the measured frame time in the HUD."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.stress import Stress
from game.physics.units import SECOND
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App


class StressScene(Play):
    def __init__(self, app: App) -> None:
        self._frames = self._total_ms = self._worst_ms = 0
        super().__init__(app, "stressscene", Stress(app.seed), routes.main_menu)

    def draw(self) -> None:
        busy_ms = self.app.handheld.clock.busy_ms
        self._total_ms += busy_ms
        if busy_ms > self._worst_ms:
            self._worst_ms = busy_ms
        self._frames += 1
        if self._frames == SECOND:
            self._report()
        super().draw()

    def _report(self) -> None:
        tenths = self._total_ms * 10 // self._frames
        caption = self.scene.caption
        caption.begin(0)
        caption.add_number(tenths // 10)
        caption.add(".")
        caption.add_number(tenths % 10)
        caption.add(" ms, worst ")
        caption.add_number(self._worst_ms)
        self._frames = self._total_ms = self._worst_ms = 0
