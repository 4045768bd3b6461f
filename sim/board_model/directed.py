"""Runs a scene on the emulator, under the benchmark's director."""

from bisect import bisect
from dataclasses import dataclass
from pathlib import Path

from sim.bench import drives
from sim.bench.budgets import Cost
from sim.bench.recorder import Scene
from sim.board_model.emulator import emulate
from sim.board_model.faults import GameFailed
from sim.board_model.run import Mark, Run
from sim.packing.layout import Files

# The director ends its own run, unless the game hangs.
_MAX_SECONDS = 1200
# The collector's tables take half a byte for each block of 16.
_RAM_PER_HEAP_BYTE = 33 / 32


@dataclass(frozen=True)
class Tick:
    """From the end of one of the director's turns to the start of the next."""

    # One of `sim.bench.guest.reports`.
    report: int
    cost: Cost
    bytes_allocated: int
    underruns: int
    flash_erases: int
    # What a PyBadge would have after the last collection up to the end of that next turn.
    free_bytes: int


@dataclass(frozen=True)
class Directed:
    scene: Scene
    run: Run
    # The first is the loading.
    ticks: list[Tick]
    # What a PyBadge would have after any collection, but for those that claim the heap at power-on.
    min_free_bytes: int

    def ticks_with(self, report: int) -> list[Tick]:
        return [tick for tick in self.ticks if tick.report == report]


def run_directed(
    firmware: Path, scene: Scene, less_heap_bytes: int, has_all_lines: bool = False
) -> Directed:
    """The board is given the heap that the director takes. Raises `GameFailed`."""
    drive = scene.built_drive("id", has_all_lines=has_all_lines)

    def run_to_end(files: Files, less_bytes: int) -> Run:
        run = emulate(
            firmware,
            scene.scenario,
            seconds=_MAX_SECONDS,
            drive=files,
            less_heap_bytes=less_bytes,
            stops_at_traceback=True,
        )
        if run.failed or run.ended != "code ended":
            raise GameFailed(run, drive, scene.recording.visits)
        return run

    with_director, without = (
        int(run_to_end(files, 0).console.partition(drives.HEAP_IN_USE)[2].split()[0])
        for files in drives.with_and_without_director(drive, scene.changes)
    )
    director_bytes = with_director - without
    run = run_to_end(drive, less_heap_bytes - round(director_bytes * _RAM_PER_HEAP_BYTE))
    withheld = round(less_heap_bytes / _RAM_PER_HEAP_BYTE)
    samples = (sample.free_bytes for sample in run.heap if sample.time_s > run.marks[0].time_s)
    return Directed(scene, run, ticks_of(run, withheld), min(samples) + withheld)


def ticks_of(run: Run, withheld_bytes: int) -> list[Tick]:
    """The marks come in pairs: the start of a turn, and its report."""
    turns, reports = run.marks[::2], run.marks[1::2]
    starts = [Mark(0, 0, 0, 0, 0, 0), *reports]
    collected_at = [sample.time_s for sample in run.heap]

    def tick(start: Mark, end: Mark, report: Mark) -> Tick:
        def count(times: list[float]) -> int:
            return bisect(times, end.time_s) - bisect(times, start.time_s)

        return Tick(
            report=report.value,
            cost=Cost(
                logic=end.logic_ms - start.logic_ms,
                drawing=end.draw_ms - start.draw_ms,
                sound=end.audio_ms - start.audio_ms,
            ),
            bytes_allocated=end.bytes_allocated - start.bytes_allocated,
            underruns=count(run.audio_underruns),
            flash_erases=count(run.nvm_writes) + count(run.drive_erases),
            free_bytes=run.heap[bisect(collected_at, report.time_s) - 1].free_bytes
            + withheld_bytes,
        )

    return list(map(tick, starts, turns, reports))
