"""A survey's figures beside their targets."""

from collections.abc import Iterator
from dataclasses import dataclass

from sim.bench.scenes import LEAST_FREE_BYTES
from sim.board_model.survey import Survey
from sim.board_model.tours import Change, Toured

_TITLE_SECONDS = 1.0
_MENU_TO_MENU_SECONDS = 0.2
_MENU_TO_PLAY_SECONDS = 0.5
_ANY_CHANGE_SECONDS = 0.7
_MOST_FILES = 40


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    is_missed: bool = False


def figures_of(survey: Survey) -> Iterator[Figure]:
    """All but those of the scenes."""
    if survey.title_seconds is not None:
        yield _time("`code.py` starts → the title answers", survey.title_seconds, _TITLE_SECONDS)
    if survey.tour:
        yield from _tour_figures(survey.tour)
    if survey.rounds:
        seconds = survey.rounds.seconds + (survey.tour.round_seconds if survey.tour else [])
        yield Figure("between rounds", f"{min(seconds):.2f}–{max(seconds):.2f} s")
        name = f"heap lost over {len(survey.rounds.seconds)} rounds"
        yield Figure(name, f"{survey.rounds.drift_bytes:,} bytes")
    if survey.files is not None:
        is_missed = survey.files > _MOST_FILES
        yield Figure("files on the drive", str(survey.files), str(_MOST_FILES), is_missed)


def misses_of(survey: Survey) -> Iterator[str]:
    yield from survey.failures
    for measured in survey.scenes:
        faults = measured.report.over_budget + measured.report.goals_missed
        if measured.underruns:
            faults.append(f"the sound has {measured.underruns} gaps")
        yield from (f"{measured.scene.name}: {fault}" for fault in faults)
    for figure in figures_of(survey):
        if figure.is_missed:
            yield f"{figure.name}: {figure.value}, against {figure.target}"


def _tour_figures(tour: Toured) -> Iterator[Figure]:
    plain = [change for change in tour.changes if not (change.saves or change.from_play)]
    to_menu = [change for change in plain if not change.to_play]
    to_play = [change for change in plain if change.to_play]
    yield _slowest("menu → menu", to_menu, _MENU_TO_MENU_SECONDS)
    yield _slowest("menu → play", to_play, _MENU_TO_PLAY_SECONDS)
    yield _slowest("any change of screen, its save included", tour.changes, _ANY_CHANGE_SECONDS)
    yield Figure(
        "least free heap on the tour, paused",
        f"{tour.least_paused_bytes:,} bytes",
        f"{LEAST_FREE_BYTES:,} bytes",
        tour.least_paused_bytes < LEAST_FREE_BYTES,
    )
    yield Figure(
        "least free heap on the tour, loading included", f"{tour.least_free_bytes:,} bytes"
    )
    lost, changes = tour.drift
    yield Figure(f"heap lost over {changes} changes of screen", f"{lost:,} bytes")


def _time(name: str, seconds: float, target: float) -> Figure:
    return Figure(name, f"{seconds:.2f} s", f"{target} s", seconds > target)


def _slowest(name: str, changes: list[Change], target: float) -> Figure:
    worst = max(changes, key=lambda change: change.seconds)
    least = min(change.seconds for change in changes)
    value = f"{least:.2f}–{worst.seconds:.2f} s ({worst.old} → {worst.new})"
    return Figure(name, value, f"{target} s", worst.seconds > target)
