"""A scene's figures, held against its budget."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean

from sim.bench.estimate import frame_ms
from sim.bench.frames import find_allocation, run_logic, run_picture
from sim.bench.scenes import FRAME_MS, HEAP_KEPT_BYTES, Scene
from sim.errors import UserError


@dataclass
class Report:
    """Times are milliseconds a frame, over the frames of play."""

    name: str
    frames: int
    logic_ms: float
    drawing_ms: float
    background_ms: float
    mean_ms: float
    p99_ms: float
    worst_ms: float
    # Counted as `ricochet run` counts.
    worst_tick: int
    bytes_allocated: int
    heap_kept_bytes: int
    over_budget: list[str] = field(default_factory=list)


def measure(scene: Scene) -> Report:
    picture = run_picture(scene)
    if not picture.frames:
        raise UserError(f"{scene.name}: play never began")
    # It ends in play, where the heap is at its fullest.
    logic = run_logic(replace(scene, frames=max(picture.frames) + 1))
    play = {frame: logic.frames[frame] for frame in picture.frames}
    costs = {frame: frame_ms(work, picture.frames[frame]) for frame, work in play.items()}
    totals = sorted(cost.total for cost in costs.values())
    report = Report(
        name=scene.name,
        frames=len(play),
        logic_ms=round(fmean(cost.logic for cost in costs.values()), 2),
        drawing_ms=round(fmean(cost.drawing for cost in costs.values()), 2),
        background_ms=round(fmean(cost.background for cost in costs.values()), 2),
        mean_ms=round(fmean(totals), 2),
        p99_ms=round(totals[len(totals) * 99 // 100], 2),
        worst_ms=round(totals[-1], 2),
        worst_tick=1 + max(costs, key=lambda frame: costs[frame].total),
        bytes_allocated=sum(work.bytes_allocated for work in play.values()),
        heap_kept_bytes=logic.heap_bytes,
    )
    report.over_budget += _excesses(report, scene)
    if report.bytes_allocated:
        place = find_allocation(scene, play)
        report.over_budget.append(f"play allocates {report.bytes_allocated:,} bytes, as {place}")
    return report


def _excesses(report: Report, scene: Scene) -> Iterator[str]:
    if scene.p99_ms and report.p99_ms > scene.p99_ms:
        yield f"p99 is {report.p99_ms} ms, over {scene.p99_ms}"
    if report.worst_ms > FRAME_MS:
        yield f"tick {report.worst_tick} takes {report.worst_ms} ms, over {FRAME_MS}"
    if report.heap_kept_bytes > HEAP_KEPT_BYTES:
        yield f"it keeps {report.heap_kept_bytes:,} bytes of heap, over {HEAP_KEPT_BYTES:,}"
