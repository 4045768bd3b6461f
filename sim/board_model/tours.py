"""What the screens and the rounds take on the emulated board."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from sim.bench import drives
from sim.bench.guest import reports
from sim.bench.tour import ROUNDS, TOUR, TOUR_ENTRY, TOUR_FILES, screens_in, touring
from sim.board_model.directed import Directed, GameFailed, run_directed
from sim.board_model.emulator import emulate
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script

_HOME = "mainmenu"
# The tour ends with so many duels, each from the main menu and back.
_LAPS = 5


@dataclass(frozen=True)
class Change:
    """From the press to the new screen's first frame."""

    old: str
    new: str
    from_play: bool
    to_play: bool
    saves: bool
    seconds: float
    free_bytes: int


@dataclass(frozen=True)
class Toured:
    changes: list[Change]
    least_free_bytes: int
    least_paused_bytes: int
    round_seconds: list[float]
    director_bytes: int

    @property
    def drift(self) -> tuple[int, int]:
        """The heap that the last laps lost, and their number of changes of screen."""
        homes = [number for number, change in enumerate(self.changes) if change.new == _HOME]
        first, last = homes[-_LAPS], homes[-1]
        return self.changes[first].free_bytes - self.changes[last].free_bytes, last - first


@dataclass(frozen=True)
class Rounds:
    seconds: list[float]
    free_bytes: list[int]

    @property
    def drift_bytes(self) -> int:
        """The heap lost between the halves. Mazes differ in size, so it takes the best of each."""
        half = len(self.free_bytes) // 2
        return max(self.free_bytes[:half]) - max(self.free_bytes[half:])


def seconds_to_title(firmware: Path, seed: int) -> float:
    """Until the game, with no director, has drawn the title and waits for the buttons."""
    run = emulate(firmware, Scenario(seed=seed), parse_script("1 -"))
    if run.failed or run.loaded_s is None:
        raise GameFailed(run, {})
    return run.loaded_s


def take_tour(firmware: Path, seed: int) -> Toured:
    run = _tour(firmware, Scenario(seed=seed, files=TOUR_FILES), TOUR)
    arrivals = [tick for tick in run.ticks if tick.report == reports.NEW_SCREEN]
    changes = [
        Change(
            old,
            new,
            from_play,
            to_play,
            tick.nvm_writes > 0,
            tick.cost.total / 1000,
            tick.free_bytes,
        )
        for ((old, from_play), (new, to_play)), tick in zip(
            pairwise(screens_in(run.run.console)), arrivals[1:], strict=True
        )
    ]
    paused = [tick.free_bytes for tick in run.ticks if tick.report == reports.HEAP_PAUSED]
    seconds = _rounds_of(run).seconds
    return Toured(changes, run.least_free_bytes, min(paused), seconds, run.director_bytes)


def play_rounds(firmware: Path, seed: int) -> Rounds:
    scenario = Scenario(start="maze", seed=seed, tanks="human,hard,hard,hard")
    return _rounds_of(_tour(firmware, scenario, ROUNDS))


def _tour(firmware: Path, scenario: Scenario, text: str) -> Directed:
    return run_directed(firmware, scenario, touring(drives.built_with(TOUR_ENTRY, {}), text))


def _rounds_of(run: Directed) -> Rounds:
    rounds = [tick for tick in run.ticks if tick.report == reports.NEW_ROUND]
    return Rounds([tick.cost.total / 1000 for tick in rounds], [tick.free_bytes for tick in rounds])
