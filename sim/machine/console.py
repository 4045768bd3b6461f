"""What the board would print over USB."""

import traceback
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import IO

from sim.errors import printable
from sim.firmware.dialect import GUARDS

_PRINTS_KEPT = 10_000
TRACEBACK_LINE = '  File "{}", line {}, in {}'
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
        if file is not None:
            file.write(text)
            return
        self._printed.append(text)
        if self.echo:
            self.echo.write(printable(text))

    def __str__(self) -> str:
        return "".join(self._printed)


def format_exception(
    traceback_line: str,
    error: BaseException,
    /,
    value: BaseException | None = None,
    tb: object = None,
    limit: int | None = None,
    chain: bool = True,
) -> list[str]:
    """Formats as the firmware does: one string, with mixed line ends and no source or causes."""
    error = value or error
    if not isinstance(error, BaseException):
        raise TypeError("invalid exception")
    # A module's `__file__` is its path on the drive. The simulator's own frames are left out.
    lines = [
        traceback_line.format(frame.f_builtins["__file__"].lstrip("/"), line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if GUARDS.keys() <= frame.f_builtins.keys()
    ]
    if limit is not None:
        lines = lines[:limit] if limit >= 0 else lines[limit:][::-1]
    if lines:
        lines.insert(0, "Traceback (most recent call last):")
    message = error.args[0] if isinstance(error, KeyError) and error.args else error
    return ["\r\n".join([*lines, f"{type(error).__name__}: {message}\n"])]


def print_exception(
    report: Callable[[BaseException], None],
    traceback_line: str,
    error: BaseException,
    /,
    value: BaseException | None = None,
    tb: object = None,
    limit: int | None = None,
    file: IO[str] | None = None,
    chain: bool = True,
) -> None:
    """A program that calls this has failed, even if it only wants the text."""
    report(value or error)
    if file:
        file.writelines(format_exception(traceback_line, error, value, tb, limit, chain))


def describe(error: BaseException) -> str:
    """Returns the traceback as the board would give it, without the simulator's own frames."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(_OWN_PATHS)]
    return "".join(report.format())
