"""Shows what the last frame redrew, what can be hit, and what drawing would cost on the board."""

from collections import deque

import pygame

from sim.bench.drawing_cost import drawing_ms
from sim.firmware.display import Refresh
from sim.machine import Machine
from sim.machine.trace import hit_circles

_DIRTY, _CIRCLE = "#ff3df2", "#3dff7a"
_TICKS_OF_PEAK = 60


class Overlay:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._refreshes: list[Refresh] = []
        self._times_ms = deque([0.0], maxlen=_TICKS_OF_PEAK)

    def begin_tick(self, measures: bool) -> None:
        """Counting what `_stage` looks up takes time, so it is done only when it may be seen."""
        self._machine.display.on_refresh = self._note if measures else None
        self._refreshes.clear()
        self._times_ms.append(0.0)

    @property
    def summary(self) -> str:
        areas = sum(len(refresh.areas) for refresh in self._refreshes)
        pixels = sum(refresh.pixels for refresh in self._refreshes)
        return (
            f"{areas} areas, {pixels} pixels: {self._times_ms[-1]:.1f} ms to draw on the board "
            f"(peak {max(self._times_ms):.1f})"
        )

    def draw(self, screen: pygame.Surface, scale: int) -> None:
        for refresh in self._refreshes:
            for x1, y1, x2, y2 in refresh.areas:
                box = x1 * scale, y1 * scale, (x2 - x1) * scale, (y2 - y1) * scale
                pygame.draw.rect(screen, _DIRTY, box, 1)
        if self._machine.app is not None:
            for x, y, radius in hit_circles(self._machine.app):
                pygame.draw.circle(screen, _CIRCLE, (x * scale, y * scale), radius * scale, 1)

    def _note(self, refresh: Refresh) -> None:
        self._refreshes.append(refresh)
        self._times_ms[-1] += drawing_ms(refresh)
