"""The folder on the drive that holds whatever had to make way for the game."""

import re
from collections.abc import Callable

from sim.errors import UserError
from sim.flashing.disk import Disk, ancestors, join

FOLDER = "ricochet-backup"
# The owner's own files come back when the game is removed. Their edits to the game do not,
# since those are of no use without it.
OWN = "own"
EDITED = "edited"
_BATCH = re.compile(rf"({OWN}|{EDITED})-([0-9]+)", re.IGNORECASE)

# Given a file's proper place and its contents, whether it is to go back there.
Choice = Callable[[str, bytes | None], bool]


def _batches(disk: Disk) -> list[tuple[int, str, str]]:
    """The number, kind and path of each run's backup, newest first."""
    found = [
        (int(match[2]), match[1].lower(), join(folder, name))
        for folder in disk.find(FOLDER)
        for name in disk.names(folder)
        if (match := _BATCH.fullmatch(name))
    ]
    return sorted(found, reverse=True)


def new_folders(disk: Disk) -> tuple[str, str]:
    """Unused folders for this run's own and edited files, so no backup is ever overwritten."""
    if not all(disk.is_folder(path) for path in disk.find(FOLDER)):
        raise UserError(f"{disk.root / FOLDER} is a file, where backups belong. Rename it.")
    number = 1 + max((batch[0] for batch in _batches(disk)), default=0)
    return f"{FOLDER}/{OWN}-{number}", f"{FOLDER}/{EDITED}-{number}"


def own_files(disk: Disk) -> dict[str, str]:
    """The proper place of each of the owner's files in the backups, newest first."""
    batches = [batch for _, kind, batch in _batches(disk) if kind == OWN and disk.is_folder(batch)]
    return {
        path: path.removeprefix(f"{batch}/")
        for batch in batches
        for path in disk.walk(batch)
        if not disk.is_debris(path)
    }


def returnable(disk: Disk, is_chosen: Choice) -> dict[str, str]:
    """Those of `own_files` that are chosen and whose place is free."""
    files = own_files(disk).items()
    return {
        path: place
        for path, place in files
        if _is_free(disk, place) and is_chosen(place, disk.read(path))
    }


def restore(disk: Disk, is_chosen: Choice = lambda *_: True) -> list[str]:
    """Put back the newest copy of each of the owner's files whose place is free."""
    restored = []
    for path, place in returnable(disk, is_chosen).items():
        if _is_free(disk, place):  # A newer copy may just have taken it.
            disk.move(path, place)
            restored.append(place)
    for folder in disk.find(FOLDER):
        _prune_tree(disk, folder)
    return restored


def contents(disk: Disk) -> list[str]:
    files = [file for folder in disk.find(FOLDER) for file in disk.walk(folder)]
    return [file for file in files if not disk.is_debris(file)]


def _is_free(disk: Disk, path: str) -> bool:
    return not disk.find(path) and not disk.files_in_place_of(ancestors(path))


def _prune_tree(disk: Disk, folder: str) -> None:
    for name in disk.names(folder):
        _prune_tree(disk, join(folder, name))
    disk.prune(folder)
