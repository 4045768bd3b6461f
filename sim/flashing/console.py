"""What the flashing commands print as they work."""

import sys
from collections.abc import Iterable

from sim.errors import printable

_BAR_WIDTH = 20
_NAME_WIDTH = 44
_LOG_LINES = 5


def show_progress(done: int, total: int, path: str) -> None:
    """Prints one line that redraws itself on a terminal, or a few plain lines in a log."""
    if sys.stdout.isatty():
        bar = "#" * (done * _BAR_WIDTH // total)
        name = printable(path)[-_NAME_WIDTH:] if done < total else ""
        line = f"\r[{bar:{_BAR_WIDTH}}] {done}/{total} {name:{_NAME_WIDTH}}"
        print(line, end="" if done < total else "\n", flush=True)
    elif done * _LOG_LINES // total > (done - 1) * _LOG_LINES // total:
        print(f"  {done}/{total} files", flush=True)


def show_list(heading: str, items: Iterable[str]) -> None:
    if lines := [f"  {printable(item)}" for item in items]:
        print(printable(heading), *lines, sep="\n")
