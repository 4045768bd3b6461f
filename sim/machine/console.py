"""What the board would print over USB."""

import traceback
from collections import deque
from pathlib import Path
from typing import IO

_PRINTS_KEPT = 10_000
_SIM = Path(__file__).parents[1]
_OWN_PATHS = (str(_SIM / "machine"), str(_SIM / "firmware"))


class Console:
    def __init__(self) -> None:
        self.echo: IO[str] | None = None
        self._printed: deque[str] = deque(maxlen=_PRINTS_KEPT)

    def print(
        self, *values: object, sep: str = " ", end: str = "\n", file: IO[str] | None = None
    ) -> None:
        text = sep.join(map(str, values)) + end
        if file is None:
            self._printed.append(text)
        if stream := file or self.echo:
            stream.write(text)

    def __str__(self) -> str:
        return "".join(self._printed)


def describe(error: BaseException) -> str:
    """The traceback as the board would give it, without the simulator's own frames."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(_OWN_PATHS)]
    return "".join(report.format())
