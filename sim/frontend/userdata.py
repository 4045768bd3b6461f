"""The data folder, with the save, the user's levels, pictures and recordings."""

import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("RICOCHET_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("ricochet", appauthor=False)


def levels_folder() -> Path:
    return data_folder() / "levels"


def remove_drafts() -> None:
    """Clears away what a window was writing when it was killed."""
    for draft in [*data_folder().glob("nvm.*.tmp"), _draft()]:
        draft.unlink(missing_ok=True)


def read_start(path: Path, size: int) -> bytes | None:
    """Returns at most `size` bytes of a file, or None if it is not there."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        return None


def replace_file(path: Path, data: bytes) -> None:
    """Replaces a file atomically, so a crash leaves the old or the new."""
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
    """Adds a file without overwriting any, and returns its path."""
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


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for copy in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{copy}")


def _draft() -> Path:
    return data_folder() / ".draft"
