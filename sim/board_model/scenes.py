"""What a scene's frames of play took on the emulated board."""

from dataclasses import dataclass

from PIL import Image

from sim.bench.budgets import Report, report_of
from sim.bench.guest import reports
from sim.bench.recorder import Scene
from sim.board_model.directed import Directed, Tick


@dataclass(frozen=True)
class Measured:
    scene: Scene
    report: Report
    # The frames of play, by their numbers.
    play: dict[int, Tick]
    last_picture: Image.Image


def measured(run: Directed, time_factor: float) -> Measured:
    play = {number: tick for number, tick in enumerate(run.ticks) if tick.report == reports.PLAYED}
    costs = {number: tick.cost for number, tick in play.items()}
    allocated = sum(tick.bytes_allocated for tick in play.values())
    free = min(tick.free_bytes for tick in run.ticks_with(reports.HEAP_PAUSED))
    report = report_of(run.scene, costs, allocated, free, time_factor)
    return Measured(run.scene, report, play, run.run.last_picture)
