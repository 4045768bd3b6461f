"""Notices when a file is saved, added or deleted."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path


class Watcher:
    def __init__(self, paths: Callable[[], Iterable[Path]]) -> None:
        self._paths = paths
        self._reported = self._latest = self._look()

    def changed(self) -> bool:
        """True once for each change, when it has stood for two looks: editors save in steps."""
        before, self._latest = self._latest, self._look()
        if self._latest != before or self._latest == self._reported:
            return False
        self._reported = self._latest
        return True

    def _look(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._paths():
            with suppress(OSError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
