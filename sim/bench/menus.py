"""Estimates how full the heap gets in the list of levels and in the editor, on the worst files."""

from collections import defaultdict
from dataclasses import dataclass, field

from sim.bench.budgets import MAX_MENU_ALLOCATION_BYTES, MIN_MENU_FREE_BYTES
from sim.bench.estimate import FIT
from sim.bench.frames import run_sampled
from sim.bench.guest import reports
from sim.bench.recorder import Scene
from sim.bench.tracer import Sample

_SCREENS = ("levellist", "editor")


@dataclass
class MenuReport:
    """It covers the frames in which a screen is up, and not those that load it."""

    screen: str
    min_free_bytes: int
    largest_allocation_bytes: int
    over_budget: list[str] = field(default_factory=list)


def measure_menus(scene: Scene) -> list[MenuReport]:
    """Raises `wasm.Failure` if the game does."""
    samples: dict[str, list[Sample]] = defaultdict(list)
    frames = list(run_sampled(scene))
    visits = scene.recording.visit_of_each(report for report, _ in frames)
    for (report, taken), visit in zip(frames, visits, strict=True):
        if report == reports.NEW_SCREEN:
            # The last sample of a load shows what the screen keeps.
            taken = [Sample(taken[-1].live_bytes, 0)]
        samples[visit.screen] += taken
    return [_report_of(screen, samples[screen]) for screen in _SCREENS]


def _report_of(screen: str, samples: list[Sample]) -> MenuReport:
    free = FIT.heap_bytes - max(sample.live_bytes for sample in samples)
    largest = max(sample.largest_allocation_bytes for sample in samples)
    report = MenuReport(screen, free, largest)
    if free < MIN_MENU_FREE_BYTES:
        report.over_budget.append(f"{free:,} bytes of heap are free, under {MIN_MENU_FREE_BYTES:,}")
    if largest > MAX_MENU_ALLOCATION_BYTES:
        excess = f"it asks for {largest:,} bytes in one piece, over {MAX_MENU_ALLOCATION_BYTES:,}"
        report.over_budget.append(excess)
    return report
