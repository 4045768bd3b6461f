"""A survey's figures beside their budgets."""

from collections.abc import Iterator
from dataclasses import dataclass

from sim.bench import budgets
from sim.bench.recorder import Kind
from sim.board_model.journeys import Change, Journey
from sim.board_model.survey import Survey


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    budget: str = ""
    is_missed: bool = False


def kb(size: int) -> str:
    return f"{size / 1024:.1f}"


def figures_of(survey: Survey) -> Iterator[Figure]:
    """Those that are taken over all the scenes."""
    if survey.scenes:
        allocated = sum(scene.report.bytes_allocated for scene in survey.scenes)
        gaps = sum(scene.underruns for scene in survey.scenes)
        yield Figure("Bytes allocated in play; gaps in the sound", f"{allocated:,}; {gaps}", "0; 0")
    if survey.title_seconds is not None:
        times = [(survey.title_seconds, "")]
        yield from _slowest("From `code.py` to the title", times, budgets.MAX_TITLE_SECONDS)
    yield from _time_figures(survey.journeys)
    yield from _heap_figures(survey.journeys)


def misses_of(survey: Survey) -> Iterator[str]:
    yield from survey.failures
    for measured in survey.scenes:
        gaps = [f"the sound has {measured.underruns} gaps"] if measured.underruns else []
        yield from (f"{measured.scene.name}: {miss}" for miss in measured.report.over_budget + gaps)
    for figure in figures_of(survey):
        if figure.is_missed:
            yield f"{figure.name}: {figure.value}, against {figure.budget}"


def _time_figures(journeys: list[Journey]) -> Iterator[Figure]:
    def times(changes: list[Change]) -> list[tuple[float, str]]:
        return [(one.seconds, f"{one.old.screen} → {one.new.screen}") for one in changes]

    usual = [one for path in journeys if path.kind is not Kind.WORST_INPUTS for one in path.changes]
    worst = [one for path in journeys if path.kind is Kind.WORST_INPUTS for one in path.changes]
    from_menu = [change for change in usual if not (change.saves or change.old.is_play)]
    to_menu = times([change for change in from_menu if not change.new.is_play])
    to_play = times([change for change in from_menu if change.new.is_play])
    rounds = [(seconds, path.name) for path in journeys for seconds in path.round_seconds]
    yield from _slowest("A menu into play", to_play, budgets.MAX_MENU_TO_PLAY_SECONDS)
    yield from _slowest("Menu to menu", to_menu, budgets.MAX_MENU_TO_MENU_SECONDS)
    yield from _slowest("Between rounds", rounds, budgets.MAX_BETWEEN_ROUNDS_SECONDS)
    any_change = "Any change of screen, its save included"
    yield from _slowest(any_change, times(usual), budgets.MAX_CHANGE_SECONDS)
    yield from _slowest("Any change of screen on the worst inputs", times(worst), None)


def _slowest(name: str, times: list[tuple[float, str]], budget: float | None) -> Iterator[Figure]:
    """Each time comes with the place where it was taken."""
    if times:
        seconds, place = max(times)
        value = f"{seconds:.2f} s" + (f" ({place})" if place else "")
        yield (
            Figure(name, value, f"{budget:g} s", seconds > budget)
            if budget
            else Figure(name, value)
        )


def _heap_figures(journeys: list[Journey]) -> Iterator[Figure]:
    if paused := [(free, path.name) for path in journeys for free in path.paused_free_bytes]:
        (free, place), budget = min(paused), budgets.MIN_PAUSED_FREE_BYTES
        name = "Free heap in any round, paused"
        yield Figure(name, f"{kb(free)} KB ({place})", f"{budget // 1024} KB", free < budget)
    if journeys:
        free, place = min((path.min_free_bytes, path.name) for path in journeys)
        yield Figure("Free heap after any collection", f"{kb(free)} KB ({place})")
    for path in journeys:
        if path.name == "tour":
            lost, changes = path.lap_drift
            yield Figure(f"Heap lost over {changes} changes of screen", f"{lost:,} bytes")
        if path.name == "rounds":
            name = f"Heap lost over {len(path.round_seconds)} rounds"
            yield Figure(name, f"{path.round_drift_bytes:,} bytes")
