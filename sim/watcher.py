"""Notices when a file is saved, added or deleted."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver
from watchdog.observers.polling import PollingObserver

# Editors save in steps, so a change counts only once the files have been left alone this long.
_QUIET_SECONDS = 0.1
_WAITING_STEP_SECONDS = 0.02
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]
# Vim makes and deletes a file named 4913 to see whether it can write.
_SCRATCH_NAMES = ("__pycache__", "4913")
_SCRATCH_STARTS = (".", "#")
_SCRATCH_ENDS = ("~", ".swp", ".swx", ".tmp")


class Watcher(events.FileSystemEventHandler):
    """Watches while its `with` block lasts. A folder includes all that is under it."""

    def __init__(self, folders_and_files: Iterable[Path]) -> None:
        self._paths = {path.resolve() for path in folders_and_files}
        self._observer: BaseObserver = Observer()
        # The observer's thread writes `_changed_at`, and the caller's thread `_reported_at`.
        self._changed_at = self._reported_at = 0.0

    def __enter__(self) -> Self:
        try:
            self._start()
        except OSError:
            # Other programs have used up the system's watches.
            self._observer.stop()
            self._observer = PollingObserver()
            self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._observer.stop()
        self._observer.join()

    def changed(self) -> bool:
        """Returns True once for each burst of changes. It never blocks."""
        latest = self._changed_at
        if latest == self._reported_at or time.perf_counter() - latest < _QUIET_SECONDS:
            return False
        self._reported_at = latest
        return True

    def wait(self) -> None:
        """Returns after the next burst of changes, or one that has not been reported yet."""
        while not self.changed():
            time.sleep(_WAITING_STEP_SECONDS)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path) if path)
        if any(map(self._matters, paths)):
            self._changed_at = time.perf_counter()

    def _start(self) -> None:
        for path in self._paths:
            # A file is watched through its folder, since editors replace the file itself.
            folder = path if path.is_dir() else path.parent
            if folder.is_dir():
                self._observer.schedule(
                    self, str(folder), recursive=folder == path, event_filter=_CHANGES
                )
        self._observer.start()

    def _matters(self, path: Path) -> bool:
        return any(
            path.is_relative_to(watched)
            and not any(map(_is_scratch, path.relative_to(watched).parts))
            for watched in self._paths
        )


def _is_scratch(name: str) -> bool:
    return (
        name in _SCRATCH_NAMES or name.startswith(_SCRATCH_STARTS) or name.endswith(_SCRATCH_ENDS)
    )
