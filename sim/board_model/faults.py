"""What went wrong in a run, in the source's terms."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from io import StringIO

from sim.bench.guest import reports
from sim.bench.recorder import Visit
from sim.board_model.run import Run
from sim.errors import UserError
from sim.packing.tracebacks import in_source_terms, lacks_lines

# A build with all its line numbers needs this much more heap.
LINE_NUMBER_BYTES = 4096
_FIRST_TRACEBACK = re.compile(r"(?m)^Traceback .*\n(?: .*\n)*.*")
_ROWS_SHOWN = 6


class Echo(StringIO):
    """Shows the console on stderr, with any traceback in the source's terms."""

    def __init__(self, drive: Mapping[str, bytes]) -> None:
        super().__init__()
        self._drive = drive

    def write(self, rows: str) -> int:
        return sys.stderr.write(in_source_terms(rows, self._drive))


class GameFailed(UserError):
    def __init__(self, run: Run, drive: Mapping[str, bytes], visits: Sequence[Visit] = ()) -> None:
        """`visits` are those that the run was to make."""
        traceback = _FIRST_TRACEBACK.search(run.console)
        self.rows = in_source_terms(traceback[0], drive).splitlines() if traceback else []
        cause = f"the game failed after {run.seconds:.1f} s ({run.explanation or run.ended})"
        made = sum(mark.value == reports.NEW_SCREEN for mark in run.marks)
        if screens := [visit.screen for visit in visits[max(0, made - 1) : made + 1]]:
            cause += f", at screen {made} of {len(visits)}: {' → '.join(screens)}"
        super().__init__("\n    ".join([cause, *self.rows[-_ROWS_SHOWN:]]))


def with_line_numbers(failure: GameFailed, run_with_lines: Callable[[], object]) -> GameFailed:
    """Returns the same failure from a build with all its line numbers, if that has it too."""
    # Another build would run out of heap somewhere else.
    if not any(map(lacks_lines, failure.rows)) or failure.rows[-1].startswith("MemoryError"):
        return failure
    try:
        run_with_lines()
    except GameFailed as again:
        if again.rows[-1:] == failure.rows[-1:]:
            return again
    return failure
