"""A scene's figures, whether estimated or from the emulator, held against its budgets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil
from statistics import fmean

from sim.bench.scenes import FRAME_MS, LEAST_FREE_BYTES, Scene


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
    frames_over_budget: int
    bytes_allocated: int
    # While paused, with the names of every screen.
    heap_free_bytes: int
    over_budget: list[str] = field(default_factory=list)
    # These do not decide the exit status.
    goals_missed: list[str] = field(default_factory=list)

    @property
    def heap_is_short(self) -> bool:
        return self.heap_free_bytes < LEAST_FREE_BYTES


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
        frames_over_budget=sum(total > FRAME_MS for total in totals),
        bytes_allocated=allocated,
        heap_free_bytes=free,
    )
    report.over_budget += _excesses(report)
    if scene.p99_goal_ms and report.p99_ms > scene.p99_goal_ms:
        report.goals_missed.append(f"p99 is {report.p99_ms} ms, over {scene.p99_goal_ms}")
    return report


def _excesses(report: Report) -> Iterator[str]:
    if report.frames_over_budget:
        yield (
            f"tick {report.worst_tick} takes {report.worst_ms} ms; "
            f"{report.frames_over_budget} of {report.frames} frames are over {FRAME_MS}"
        )
    if report.heap_is_short:
        yield f"{report.heap_free_bytes:,} bytes of heap are free, under {LEAST_FREE_BYTES:,}"
    if report.bytes_allocated:
        yield f"play allocates {report.bytes_allocated:,} bytes"
