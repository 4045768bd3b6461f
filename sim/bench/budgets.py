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
MIN_PAUSED_FREE_BYTES = 16 * 1024
# The game must run without this much of a PyBadge's heap, which a real board may lose.
SPARE_HEAP_BYTES = 8 * 1024
# The benchmark cannot see how broken up the heap is, so it asks for a margin. A list of levels has
# run out with 22 KB free, and with 50 KB free when a file's keys needed a large table.
MIN_MENU_FREE_BYTES = 24 * 1024 + SPARE_HEAP_BYTES
MAX_MENU_ALLOCATION_BYTES = 1024
MAX_TITLE_SECONDS = 1.0
MAX_MENU_TO_PLAY_SECONDS = 1.0
MAX_MENU_TO_MENU_SECONDS = 0.6
MAX_BETWEEN_ROUNDS_SECONDS = 0.5
MAX_CHANGE_SECONDS = 1.5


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


def report_of(scene: Scene, costs: Mapping[int, Cost], allocated: int, free: int) -> Report:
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
    report.over_budget += _excesses(report, scene.kind is Kind.STAGED)
    return report


def _excesses(report: Report, is_staged: bool) -> Iterator[str]:
    worst = f"tick {report.worst_tick} takes {report.worst_ms} ms"
    if is_staged and report.mean_ms > STAGED_MEAN_MS:
        yield f"the mean is {report.mean_ms} ms, over {STAGED_MEAN_MS}"
    if is_staged and report.worst_ms > STAGED_WORST_MS:
        yield f"{worst}, over {STAGED_WORST_MS}"
    if not is_staged and report.late_frames * FRAMES_PER_LATE_FRAME > report.frames:
        yield f"{worst}; {report.late_frames} of {report.frames} frames are over {FRAME_MS}"
    if report.heap_free_bytes < MIN_PAUSED_FREE_BYTES:
        yield f"{report.heap_free_bytes:,} bytes of heap are free, under {MIN_PAUSED_FREE_BYTES:,}"
    if report.bytes_allocated:
        yield f"play allocates {report.bytes_allocated:,} bytes"
