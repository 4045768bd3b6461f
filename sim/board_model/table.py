"""A survey in Markdown."""

from collections.abc import Iterable, Iterator

from sim.board_model.scenes import Measured
from sim.board_model.survey import Survey
from sim.board_model.targets import figures_of, misses_of

_SCENE_HEADINGS = (
    "Scene",
    "Frames",
    "Mean ms",
    "p99 ms",
    "Worst ms",
    "Allocated",
    "Sound gaps",
    "Free in play",
    "Free paused",
    "Least free",
)


def table_lines(survey: Survey) -> Iterator[str]:
    if survey.scenes:
        yield from _table(_SCENE_HEADINGS, map(_scene_row, survey.scenes))
    rows = [(figure.name, figure.value, figure.target) for figure in figures_of(survey)]
    if rows:
        yield from _table(("Figure", "Modelled", "Target"), rows)
    sizes = [run.director_bytes for run in (*survey.scenes, survey.tour) if run]
    added = (
        f" The director's heap, at most {max(sizes):,} bytes, is counted as free." if sizes else ""
    )
    yield f"Seed {survey.seed}.{added}"
    if misses := list(misses_of(survey)):
        yield from ("", "Missed:", "", *(f"- {miss}" for miss in misses))


def change_lines(survey: Survey) -> Iterator[str]:
    """Every change of screen on the tour."""
    rows = [
        (f"{one.old} → {one.new}", f"{one.seconds:.2f}", "yes" * one.saves, f"{one.free_bytes:,}")
        for one in (survey.tour.changes if survey.tour else ())
    ]
    return _table(("Change", "Seconds", "Saves", "Free after"), rows)


def _scene_row(measured: Measured) -> list[str]:
    report = measured.report
    times = report.mean_ms, report.p99_ms, report.worst_ms
    counts = (
        report.bytes_allocated,
        measured.underruns,
        measured.free_in_play_bytes,
        report.heap_free_bytes,
        measured.free_in_loading_bytes,
    )
    cells = [f"{ms:.1f}" for ms in times] + [f"{count:,}" for count in counts]
    return [report.name, str(report.frames), *cells]


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    yield f"| {' | '.join(headings)} |"
    yield "|---" * len(headings) + "|"
    yield from (f"| {' | '.join(row)} |" for row in rows)
    yield ""
