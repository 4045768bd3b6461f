"""The benchmark's scenes on the emulated board."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from sim.bench import drives
from sim.bench.budgets import Report, report_of
from sim.bench.guest import reports
from sim.bench.scenes import Scene
from sim.board_model.directed import Tick, run_directed


@dataclass(frozen=True)
class Measured:
    scene: Scene
    report: Report
    # The frames of play, by their numbers.
    play: dict[int, Tick]
    free_in_play_bytes: int
    free_in_loading_bytes: int
    director_bytes: int
    last_picture: Image.Image

    @property
    def underruns(self) -> int:
        return sum(tick.underruns for tick in self.play.values())


def measure_scene(firmware: Path, scene: Scene) -> Measured:
    """Raises `GameFailed`."""
    built = drives.built_with(drives.SCENE_ENTRY, scene.changes)
    run = run_directed(firmware, scene.scenario, drives.directed(built, scene.director, "id"))
    play = {number: tick for number, tick in enumerate(run.ticks) if tick.report == reports.PLAYED}

    def free_bytes(report: int) -> int:
        return min(tick.free_bytes for tick in run.ticks if tick.report == report)

    costs = {number: tick.cost for number, tick in play.items()}
    allocated = sum(tick.bytes_allocated for tick in play.values())
    return Measured(
        scene=scene,
        report=report_of(scene, costs, allocated, free_bytes(reports.HEAP_PAUSED)),
        play=play,
        free_in_play_bytes=free_bytes(reports.HEAP_IN_PLAY),
        free_in_loading_bytes=run.least_free_bytes,
        director_bytes=run.director_bytes,
        last_picture=run.run.last_picture,
    )
