"""Turns the counts of a frame into milliseconds on the PyBadge, and kept bytes into free ones."""

from dataclasses import dataclass

from sim.bench.budgets import Cost
from sim.bench.drawing_cost import drawing_ms
from sim.bench.frames import Work
from sim.firmware.display import Refresh

# The time on the wire, and the pause that latches the colours.
LIGHTS_MS = 0.21


@dataclass(frozen=True)
class Fit:
    """`ricochet emulate --refit` fits these to the real firmware on an emulated board."""

    fuel_per_ms: int
    # What the firmware's calls and key scanning take, less what their stand-ins do.
    frame_ms: float
    drawing_scale: float
    mixing_ms: float
    note_ms: float
    # Free heap, were the game to keep nothing.
    heap_bytes: int


FIT = Fit(
    fuel_per_ms=176_646,
    frame_ms=0.118,
    drawing_scale=0.991,
    mixing_ms=0.136,
    note_ms=0.067,
    heap_bytes=149_884,
)


def frame_ms(work: Work, refreshes: list[Refresh]) -> Cost:
    return Cost(
        logic=work.fuel / FIT.fuel_per_ms + FIT.frame_ms + LIGHTS_MS * work.light_writes,
        drawing=FIT.drawing_scale * sum(map(drawing_ms, refreshes)),
        sound=FIT.mixing_ms + FIT.note_ms * work.notes_sounding,
    )
