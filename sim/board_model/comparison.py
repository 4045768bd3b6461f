"""The benchmark against the emulated board: how close it is, and the constants that fit best."""

from collections.abc import Iterator
from statistics import fmean, linear_regression

from sim.bench.drawing_cost import drawing_ms
from sim.bench.estimate import Fit, wires_ms
from sim.bench.report import Counts, estimate
from sim.board_model.scenes import Measured

# As a share of the board's figure.
_MAX_ERROR = 0.15
# The benchmark is fitted to 10.2.1, and 9.2.9 leaves the game this much more.
_MORE_HEAP_ON_9_BYTES = 3800
_COMPARED = ("mean_ms", "p99_ms", "worst_ms", "heap_free_bytes")


def errors_of(board: Measured, counts: Counts, is_version_9: bool = False) -> dict[str, float]:
    """For each figure, by what share of the board's the benchmark's is greater."""
    bench = estimate(board.scene, counts)
    bench.heap_free_bytes += _MORE_HEAP_ON_9_BYTES * is_version_9
    return {name: getattr(bench, name) / getattr(board.report, name) - 1 for name in _COMPARED}


def differences(board: Measured, counts: Counts, is_version_9: bool = False) -> Iterator[str]:
    if list(board.play) != list(counts.play):
        yield "the board and the benchmark play different frames"
    if board.last_picture.tobytes() != counts.last_picture.tobytes():
        yield "the simulator's last picture is not the board's"
    for name, error in errors_of(board, counts, is_version_9).items():
        if abs(error) > _MAX_ERROR:
            yield f"the benchmark's {name} is off by {error:+.0%}"


def refit(scenes: list[tuple[Measured, Counts]]) -> Fit:
    """By least squares, over every frame of play."""
    frames = [
        (counts.play[number], counts.refreshes[number], tick.cost)
        for board, counts in scenes
        for number, tick in board.play.items()
        if number in counts.play
    ]
    logic = linear_regression(
        [work.fuel for work, _, _ in frames],
        [cost.logic - wires_ms(work) for work, _, cost in frames],
    )
    drawing = linear_regression(
        [sum(map(drawing_ms, refreshes)) for _, refreshes, _ in frames],
        [cost.drawing for _, _, cost in frames],
        proportional=True,
    )
    sound = linear_regression(
        [work.notes_sounding for work, _, _ in frames], [cost.sound for _, _, cost in frames]
    )
    heaps = [board.report.heap_free_bytes + counts.heap_kept_bytes for board, counts in scenes]
    return Fit(
        fuel_per_ms=round(1 / logic.slope),
        frame_ms=round(logic.intercept, 3),
        drawing_scale=round(drawing.slope, 3),
        mixing_ms=round(sound.intercept, 3),
        note_ms=round(sound.slope, 3),
        heap_bytes=round(fmean(heaps)),
    )
