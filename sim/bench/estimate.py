"""Turns the counts of a frame into milliseconds on the PyBadge.

The figures are fitted to the real firmware on an emulated board: see docs/simulator.md.
"""

from dataclasses import dataclass

from sim.bench.drawing_cost import drawing_ms
from sim.bench.frames import Work
from sim.firmware.display import Refresh

FUEL_PER_MS = 158_000
# What the firmware's calls take beyond the stand-ins' fuel. Most setters make a dirty area.
_FRAME_MS = 0.15
_AREA_MS = 0.005
_LIGHTS_MS = 0.21
_KEY_SCAN_MS = 0.15
_MIXING_MS = 0.09
_NOTE_MS = 0.09


@dataclass(frozen=True)
class Cost:
    logic: float
    drawing: float
    # Sound mixing and key scanning, which the firmware does behind the program's back.
    background: float

    @property
    def total(self) -> float:
        return self.logic + self.drawing + self.background


def frame_ms(work: Work, refreshes: list[Refresh]) -> Cost:
    areas = sum(len(refresh.areas) for refresh in refreshes)
    native = _FRAME_MS + _AREA_MS * areas + _LIGHTS_MS * work.light_writes
    return Cost(
        logic=work.fuel / FUEL_PER_MS + native,
        drawing=sum(map(drawing_ms, refreshes)),
        background=_KEY_SCAN_MS + _MIXING_MS + _NOTE_MS * work.notes_sounding,
    )
