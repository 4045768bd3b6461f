"""The data folder, with the save, the user's levels, pictures and recordings."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

# Another window holds the lock only for a write or two.
_LOCK_SECONDS = 3


def data_folder() -> Path:
    if chosen := os.environ.get("RICOCHET_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("ricochet", appauthor=False)


def levels_folder() -> Path:
    return data_folder() / "levels"


@contextmanager
def locked() -> Iterator[None]:
    """Keeps other windows from writing to the data folder."""
    data_folder().mkdir(parents=True, exist_ok=True)
    with _lock():
        # A window that was killed as it wrote leaves its draft behind.
        for draft in data_folder().glob("nvm.*.tmp"):
            draft.unlink()
        _draft().unlink(missing_ok=True)
        yield


def read_start(path: Path, size: int) -> bytes | None:
    """Returns at most `size` bytes of a file, or None if it is not there."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        return None


def replace_file(path: Path, data: bytes) -> None:
    """Replaces a file atomically, so a crash leaves the old or the new. Call it while `locked`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The draft goes beside the file if its folder is a link, which may lead to another disk.
    is_linked = not path.parent.resolve().is_relative_to(data_folder().resolve())
    draft = path.with_name(_draft().name) if is_linked else _draft()
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def place_for(wanted: Path, data: bytes) -> Path:
    """Returns `wanted`, with a number added if another file with other contents has that name."""
    for path in _numbered(wanted):
        if not os.path.lexists(path) or (
            path.is_file() and read_start(path, len(data) + 1) == data
        ):
            break
    return path


def add_file(wanted: Path, data: bytes) -> Path:
    """Adds a file without overwriting any, and returns its path. Call it while `locked`."""
    path = place_for(wanted, data)
    if not path.exists():
        replace_file(path, data)
    return path


def fresh_path(folder: str, suffix: str) -> Path:
    """Returns an unused name in a subfolder of the data folder."""
    parent = data_folder() / folder
    parent.mkdir(parents=True, exist_ok=True)
    stamped = parent / f"{time.strftime('%Y%m%d-%H%M%S')}{suffix}"
    return next(path for path in _numbered(stamped) if not path.exists())


def _lock() -> AbstractContextManager[object]:
    if sys.platform == "emscripten":
        # In a browser each tab has a folder of its own, which `sim.web.storage` keeps in step.
        return nullcontext()
    from filelock import FileLock

    return FileLock(data_folder() / ".lock", timeout=_LOCK_SECONDS)


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for copy in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{copy}")


def _draft() -> Path:
    return data_folder() / ".draft"
