"""Recognises 1.0.0 and 1.1.0, which put their source in game/ and lib/.

Their manifest cannot be relied on, since dragging a newer zip across replaces it.
"""

from functools import cache
from pathlib import Path

from sim.flashing import manifest
from sim.flashing.disk import Disk

# The lines with which their entry points started the game.
START_LINES = (b"from game.launch import launch", b"from game.save.store import open_store")
_OWN_FOLDERS = ("game/", "lib/handheld/")


@cache
def digests() -> dict[str, set[str]]:
    """By path, the digest of each version of a file."""
    by_path: dict[str, set[str]] = {}
    listing = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    for path, digest in manifest.entries(listing.splitlines()):
        by_path.setdefault(path, set()).add(digest)
    return by_path


def shipped(path: str, data: bytes | None) -> bool:
    """Whether one of them had exactly this file."""
    return data is not None and manifest.digest(data) in digests().get(path, ())


def is_in_own_folder(path: str) -> bool:
    """Whether a path is in a folder that they shared with nobody, unlike the library's."""
    return path.startswith(_OWN_FOLDERS)


def is_on(disk: Disk) -> bool:
    paths = filter(is_in_own_folder, digests())
    files = ((path, disk.read(found)) for path in paths for found in disk.find(path))
    # An empty file proves nothing: anyone's package may have one.
    return any(data and shipped(path, data) for path, data in files)
