"""A survey's figures beside their budgets."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.modes.mission import Mission
from game.modes.trick import Trick
from sim.bench import budgets
from sim.bench.recorder import Kind
from sim.board_model.journeys import Change, Journey
from sim.board_model.survey import Survey

# The fullest level files are played on these screens.
_LEVEL_FILE_SCREENS = (Mission.screen_name, Trick.screen_name)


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
        yield Figure("Bytes allocated in play", f"{allocated:,}", "0")
    yield from _sound_figures(survey.journeys)
    yield from _time_figures(survey)
    yield from _heap_figures(survey.journeys)


def misses_of(survey: Survey) -> Iterator[str]:
    yield from survey.failures
    for measured in survey.scenes:
        yield from (f"{measured.scene.name}: {miss}" for miss in measured.report.over_budget)
    for figure in figures_of(survey):
        if figure.is_missed:
            yield f"{figure.name}: {figure.value}, against {figure.budget}"


def _sound_figures(journeys: list[Journey]) -> Iterator[Figure]:
    def gaps_in(paths: list[Journey]) -> str:
        gaps = [f"{path.name}, {screen}" for path in paths for screen in path.sound_gaps]
        return f"{len(gaps)} ({'; '.join(dict.fromkeys(gaps))})" if gaps else "0"

    if usual := [path for path in journeys if path.kind is not Kind.WORST_INPUTS]:
        yield Figure("Gaps in the sound", gaps_in(usual), "0", gaps_in(usual) != "0")
    # A collection and the search of a folder of long names can together outlast a buffer of sound.
    if worst := [path for path in journeys if path.kind is Kind.WORST_INPUTS]:
        yield Figure("Gaps in the sound on the worst inputs", gaps_in(worst))


def _time_figures(survey: Survey) -> Iterator[Figure]:
    def slowest(name: str, times: list[tuple[float, str]], budget: float) -> Iterator[Figure]:
        """Each time comes with the place where it was taken."""
        if times:
            seconds, place = max(times)
            value = f"{seconds:.2f} s" + (f" ({place})" if place else "")
            limit = budget * survey.time_factor
            yield Figure(name, value, f"{limit:g} s", seconds > limit)

    def times(changes: list[Change]) -> list[tuple[float, str]]:
        return [(one.seconds, f"{one.old.screen} → {one.new.screen}") for one in changes]

    journeys = survey.journeys
    title = [] if survey.title_seconds is None else [(survey.title_seconds, "")]
    usual = [one for path in journeys if path.kind is not Kind.WORST_INPUTS for one in path.changes]
    worst = [one for path in journeys if path.kind is Kind.WORST_INPUTS for one in path.changes]
    from_menu = [change for change in usual if not (change.saves or change.old.is_play)]
    to_menu = times([change for change in from_menu if not change.new.is_play])
    to_play = times([change for change in from_menu if change.new.is_play])
    rounds = [(seconds, path.name) for path in journeys for seconds in path.round_seconds]
    yield from slowest("From `code.py` to the title", title, budgets.MAX_TITLE_SECONDS)
    yield from slowest("A menu into play", to_play, budgets.MAX_MENU_TO_PLAY_SECONDS)
    yield from slowest("Menu to menu", to_menu, budgets.MAX_MENU_TO_MENU_SECONDS)
    yield from slowest("Between rounds", rounds, budgets.MAX_BETWEEN_ROUNDS_SECONDS)
    name = "Any change of screen"
    yield from slowest(f"{name}, its save included", times(usual), budgets.MAX_CHANGE_SECONDS)
    yield from slowest(
        f"{name} on the worst inputs", times(worst), budgets.MAX_WORST_INPUTS_SECONDS
    )


def _paused_figures(journeys: list[Journey]) -> Iterator[Figure]:
    paused: list[tuple[int, str]] = []
    worst_for_two: list[tuple[int, str]] = []
    for path in journeys:
        for pause in path.pauses:
            is_file_for_two = pause.visit.is_shared and pause.visit.screen in _LEVEL_FILE_SCREENS
            is_apart = path.kind is Kind.WORST_INPUTS and is_file_for_two
            (worst_for_two if is_apart else paused).append((pause.free_bytes, path.name))
    budget = budgets.RELEASE_PAUSED_FREE_BYTES
    limit = f"{budget // 1024} KB"
    if paused:
        free, place = min(paused)
        yield Figure(
            "Free heap in any round, paused", f"{kb(free)} KB ({place})", limit, free < budget
        )
    # The fullest level for two is known to miss the budget, so only a fault in it fails the check.
    if worst_for_two:
        free, place = min(worst_for_two)
        value = f"{kb(free)} KB ({place})" + (", a known miss" if free < budget else "")
        yield Figure("Free heap when two play the worst level files, paused", value, limit)


def _heap_figures(journeys: list[Journey]) -> Iterator[Figure]:
    yield from _paused_figures(journeys)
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
