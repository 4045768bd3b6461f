"""What the changes of screen and of round took on the emulated board."""

from dataclasses import dataclass
from itertools import pairwise

from sim.bench.guest import reports
from sim.bench.recorder import Kind, Visit
from sim.board_model.directed import Directed

_HOME = "mainmenu"
# The tour ends with so many duels, each from the main menu and back.
_LAPS = 5


@dataclass(frozen=True)
class Change:
    """From the press to the new screen's first frame."""

    old: Visit
    new: Visit
    saves: bool
    seconds: float
    free_bytes: int


@dataclass(frozen=True)
class Pause:
    free_bytes: int
    visit: Visit


@dataclass(frozen=True)
class Journey:
    name: str
    kind: Kind
    changes: list[Change]
    # One of each for every new round.
    round_seconds: list[float]
    round_free_bytes: list[int]
    pauses: list[Pause]
    min_free_bytes: int
    # The screen on which each gap in the sound came.
    sound_gaps: list[str]

    @property
    def lap_drift(self) -> tuple[int, int]:
        """The heap that the tour's last laps lost, and their number of changes of screen."""
        homes = [number for number, change in enumerate(self.changes) if change.new.screen == _HOME]
        first, last = homes[-_LAPS], homes[-1]
        return self.changes[first].free_bytes - self.changes[last].free_bytes, last - first

    @property
    def round_drift_bytes(self) -> int:
        """The heap lost between the halves. Mazes differ in size, so it takes the best of each."""
        half = len(self.round_free_bytes) // 2
        return max(self.round_free_bytes[:half]) - max(self.round_free_bytes[half:])


def journey_of(run: Directed) -> Journey:
    arrivals = run.ticks_with(reports.NEW_SCREEN)[1:]
    rounds = run.ticks_with(reports.NEW_ROUND)
    visits = run.scene.recording.visit_of_each(tick.report for tick in run.ticks)
    ticks = list(zip(run.ticks, visits, strict=True))
    return Journey(
        name=run.scene.name,
        kind=run.scene.kind,
        changes=[
            Change(old, new, tick.flash_erases > 0, tick.cost.total / 1000, tick.free_bytes)
            for (old, new), tick in zip(pairwise(run.scene.recording.visits), arrivals, strict=True)
        ],
        round_seconds=[tick.cost.total / 1000 for tick in rounds],
        round_free_bytes=[tick.free_bytes for tick in rounds],
        pauses=[
            Pause(tick.free_bytes, visit)
            for tick, visit in ticks
            if tick.report == reports.HEAP_PAUSED
        ],
        min_free_bytes=run.min_free_bytes,
        sound_gaps=[visit.screen for tick, visit in ticks for _ in range(tick.underruns)],
    )
