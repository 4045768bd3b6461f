"""Runs the game on the emulator under one of the benchmark's directors."""

import re
from bisect import bisect
from dataclasses import dataclass
from pathlib import Path

from sim.bench import drives
from sim.bench.budgets import Cost
from sim.board_model.emulator import emulate
from sim.board_model.run import Mark, Run
from sim.errors import UserError
from sim.machine.scenario import Scenario
from sim.packing.layout import Files

# A director ends its own run, unless the game hangs.
_LONGEST_SECONDS = 600
_FIRST_TRACEBACK = re.compile(r"(?m)^Traceback .*\n(?: .*\n)*.*")
_TRACEBACK_LINES = 6


class GameFailed(UserError):
    def __init__(self, run: Run, drive: Files) -> None:
        traceback = _FIRST_TRACEBACK.search(run.console)
        lines = drives.with_source_lines(traceback[0] if traceback else "", drive).splitlines()
        cause = f"the game failed after {run.seconds:.1f} s ({run.ended})"
        super().__init__("\n    ".join([cause, *lines[-_TRACEBACK_LINES:]]))


@dataclass(frozen=True)
class Tick:
    """From the end of one of the director's turns to the start of the next."""

    # One of `sim.bench.guest.reports`.
    report: int
    cost: Cost
    bytes_allocated: int
    underruns: int
    nvm_writes: int
    # After the last collection up to the end of that next turn, were there no director.
    free_bytes: int


@dataclass(frozen=True)
class Directed:
    run: Run
    # The first is the loading.
    ticks: list[Tick]
    director_bytes: int

    @property
    def least_free_bytes(self) -> int:
        """After any collection but those of power-on, when the game fills the heap to claim it."""
        since = self.run.marks[0].time_s
        samples = [sample.free_bytes for sample in self.run.heap if sample.time_s > since]
        return min(samples) + self.director_bytes


def run_directed(firmware: Path, scenario: Scenario, drive: Files) -> Directed:
    """The drive is one from `drives.directed`, whose mark is `id`."""
    run = emulate(firmware, scenario, seconds=_LONGEST_SECONDS, drive=drive)
    size = re.search(rf"{drives.DIRECTOR_BYTES} (\d+)", run.console)
    if run.failed or run.ended != "code ended" or not size:
        raise GameFailed(run, drive)
    return Directed(run, ticks_of(run, int(size[1])), int(size[1]))


def ticks_of(run: Run, director_bytes: int) -> list[Tick]:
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
            nvm_writes=count(run.nvm_writes),
            free_bytes=run.heap[bisect(collected_at, report.time_s) - 1].free_bytes
            + director_bytes,
        )

    return list(map(tick, starts, turns, reports))
