"""Turns the counts of a frame into milliseconds on the PyBadge, and kept bytes into free ones."""

from dataclasses import dataclass

from sim.bench.budgets import Cost
from sim.bench.drawing_cost import drawing_ms
from sim.bench.frames import Work
from sim.firmware.display import Refresh

# The time on the wire, and the pause that latches the colours.
_LIGHTS_MS = 0.21
# A pad takes this much longer than its stand-in. A lone one is also waited for while it samples.
_PAD_MS = 0.43
_LONE_PAD_MS = 0.6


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


def wires_ms(work: Work) -> float:
    """Returns the time that a frame waits for the lights and the pads."""
    pads_ms = _LONE_PAD_MS if work.pads_read == 1 else _PAD_MS * work.pads_read
    return _LIGHTS_MS * work.light_writes + pads_ms


def frame_ms(work: Work, refreshes: list[Refresh]) -> Cost:
    return Cost(
        logic=work.fuel / FIT.fuel_per_ms + FIT.frame_ms + wires_ms(work),
        drawing=FIT.drawing_scale * sum(map(drawing_ms, refreshes)),
        sound=FIT.mixing_ms + FIT.note_ms * work.notes_sounding,
    )
