"""A survey in Markdown."""

from collections.abc import Iterable, Iterator

from sim.bench import budgets
from sim.bench.recorder import Kind
from sim.board_model.scenes import Measured
from sim.board_model.survey import Survey
from sim.board_model.targets import figures_of, kb, misses_of

_SCENE_HEADINGS = ("Mean, ms", "Worst, ms", "Late frames", "Free when paused, KB")
_MIN_FREE = f"{budgets.RELEASE_PAUSED_FREE_BYTES // 1024}"
_BUDGET_ROWS = {
    Kind.PLAY: ("**Real play**", "", "", f"1 in {budgets.FRAMES_PER_LATE_FRAME:,}", _MIN_FREE),
    Kind.STAGED: (
        "**Staged scenes**",
        f"{budgets.STAGED_MEAN_MS}",
        f"{budgets.STAGED_WORST_MS}",
        "",
        _MIN_FREE,
    ),
}


def table_lines(survey: Survey) -> Iterator[str]:
    scene_rows: list[Iterable[str]] = []
    for kind, (name, *limits) in _BUDGET_ROWS.items():
        if scenes := [measured for measured in survey.scenes if measured.scene.kind is kind]:
            scene_rows += [(f"{name}: budget", *limits), *map(_scene_row, scenes)]
    yield from _table(("Scene", *_SCENE_HEADINGS), scene_rows)
    rows = [(figure.name, figure.value, figure.budget) for figure in figures_of(survey)]
    faults = f"Scenes with a fault, on {survey.less_heap_bytes // 1024} KB less heap"
    runs = len(survey.journeys) + len(survey.failures)
    rows.append((faults, f"{len(survey.failures)} of {runs}", "0"))
    yield from _table(("Figure", "At worst", "Budget"), rows)
    if misses := list(misses_of(survey)):
        yield from ("Missed:", "", *(f"- {miss}" for miss in misses), "")


def change_lines(survey: Survey) -> Iterator[str]:
    """Every change of screen."""
    rows = [
        (
            journey.name,
            f"{one.old.screen} → {one.new.screen}",
            f"{one.seconds:.2f}",
            "yes" * one.saves,
            kb(one.free_bytes),
        )
        for journey in survey.journeys
        for one in journey.changes
    ]
    return _table(("Scene", "Change", "Seconds", "Saves", "Free after, KB"), rows)


def _scene_row(measured: Measured) -> tuple[str, ...]:
    report = measured.report
    return (
        f"`{report.name}`",
        f"{report.mean_ms:.1f}",
        f"{report.worst_ms:.1f}",
        f"{report.late_frames} of {report.frames:,}",
        kb(report.heap_free_bytes),
    )


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    if lines := [f"| {' | '.join(row)} |" for row in rows]:
        yield from (f"| {' | '.join(headings)} |", "|---" * len(headings) + "|", *lines, "")
