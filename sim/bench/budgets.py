"""The budgets, and a scene's figures held against them, whether estimated or from the emulator."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil
from statistics import fmean

from sim.bench.recorder import Kind, Scene

FRAME_MS = 16.7
# In real play, at most one frame in this many may be late.
FRAMES_PER_LATE_FRAME = 1000
STAGED_MEAN_MS = 15
STAGED_WORST_MS = 21
# The benchmark asks for less than a release must have, so that a contributor has room.
MIN_PAUSED_FREE_BYTES = 15 * 1024
RELEASE_PAUSED_FREE_BYTES = 16 * 1024
# The game must run without this much of a PyBadge's heap, which a real board may lose.
SPARE_HEAP_BYTES = 8 * 1024
# The benchmark cannot see how broken up the heap is, so it asks for a margin. A list of levels has
# run out with 22 KB free, and with 50 KB free when a file's keys needed a large table.
MIN_MENU_FREE_BYTES = 24 * 1024 + SPARE_HEAP_BYTES
MAX_MENU_ALLOCATION_BYTES = 1024
MAX_TITLE_SECONDS = 1.0
MAX_MENU_TO_PLAY_SECONDS = 1.1
MAX_MENU_TO_MENU_SECONDS = 0.65
MAX_BETWEEN_ROUNDS_SECONDS = 0.6
MAX_CHANGE_SECONDS = 1.5
MAX_WORST_INPUTS_SECONDS = 3.0
# The times are for CircuitPython 10. On 9.2, each may be this many times as long.
TIME_FACTOR_ON_9 = 1.1


@dataclass
class Report:
    """Times are milliseconds a frame, over the frames of play."""

    name: str
    frames: int
    logic_ms: float
    drawing_ms: float
    sound_ms: float
    mean_ms: float
    p99_ms: float
    worst_ms: float
    # Counted from the start of code.py, from 1.
    worst_tick: int
    late_frames: int
    bytes_allocated: int
    # While play is paused.
    heap_free_bytes: int
    over_budget: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Cost:
    logic: float
    drawing: float
    # The firmware mixes sound behind the program's back.
    sound: float

    @property
    def total(self) -> float:
        return self.logic + self.drawing + self.sound


def report_of(
    scene: Scene, costs: Mapping[int, Cost], allocated: int, free: int, time_factor: float = 1
) -> Report:
    """`costs` are those of the frames of play, by their numbers from 0."""
    totals = sorted(cost.total for cost in costs.values())
    report = Report(
        name=scene.name,
        frames=len(costs),
        logic_ms=round(fmean(cost.logic for cost in costs.values()), 2),
        drawing_ms=round(fmean(cost.drawing for cost in costs.values()), 2),
        sound_ms=round(fmean(cost.sound for cost in costs.values()), 2),
        mean_ms=round(fmean(totals), 2),
        p99_ms=round(totals[ceil(0.99 * len(totals)) - 1], 2),
        worst_ms=round(totals[-1], 2),
        worst_tick=1 + max(costs, key=lambda frame: costs[frame].total),
        late_frames=sum(total > FRAME_MS for total in totals),
        bytes_allocated=allocated,
        heap_free_bytes=free,
    )
    if scene.kind is Kind.STAGED:
        report.over_budget += _staged_excesses(report, time_factor)
    else:
        report.over_budget += _late_frames(report, totals, FRAME_MS * time_factor)
    report.over_budget += _heap_excesses(report)
    return report


def _staged_excesses(report: Report, time_factor: float) -> Iterator[str]:
    if report.mean_ms > (limit := STAGED_MEAN_MS * time_factor):
        yield f"the mean is {report.mean_ms} ms, over {limit:g}"
    if report.worst_ms > (limit := STAGED_WORST_MS * time_factor):
        yield f"tick {report.worst_tick} takes {report.worst_ms} ms, over {limit:g}"


def _late_frames(report: Report, totals: list[float], limit: float) -> Iterator[str]:
    late = sum(total > limit for total in totals)
    if late * FRAMES_PER_LATE_FRAME > report.frames:
        worst = f"tick {report.worst_tick} takes {report.worst_ms} ms"
        yield f"{worst}; {late} of {report.frames} frames are over {limit:g}"


def _heap_excesses(report: Report) -> Iterator[str]:
    if report.heap_free_bytes < MIN_PAUSED_FREE_BYTES:
        yield f"{report.heap_free_bytes:,} bytes of heap are free, under {MIN_PAUSED_FREE_BYTES:,}"
    if report.bytes_allocated:
        yield f"play allocates {report.bytes_allocated:,} bytes"
