"""The folder on the drive that holds whatever had to make way for the game."""

import re

from sim.errors import UserError
from sim.flashing.disk import Disk, ancestors, join

FOLDER = "ricochet-backup"
# The owner's own files come back when the game is removed. Their edits to the game do not,
# since those are of no use without it.
OWN = "own"
EDITED = "edited"
_BATCH = re.compile(rf"({OWN}|{EDITED})-([0-9]+)", re.IGNORECASE)


def _batches(disk: Disk) -> list[tuple[int, str, str]]:
    """Returns the number, kind and path of each run's backup, newest first."""
    found = [
        (int(match[2]), match[1].lower(), join(folder, name))
        for folder in disk.find(FOLDER)
        for name in disk.names(folder)
        if (match := _BATCH.fullmatch(name))
    ]
    return sorted(found, reverse=True)


def new_folders(disk: Disk) -> tuple[str, str]:
    """Returns unused folders for this run's own and edited files, so no backup is overwritten."""
    if not all(disk.is_folder(path) for path in disk.find(FOLDER)):
        raise UserError(f"{disk.root / FOLDER} is a file, where backups belong. Rename it.")
    number = 1 + max((batch[0] for batch in _batches(disk)), default=0)
    return f"{FOLDER}/{OWN}-{number}", f"{FOLDER}/{EDITED}-{number}"


def _own_files(disk: Disk) -> dict[str, str]:
    """Returns the proper place of each of the owner's files in the backups, newest first."""
    batches = [batch for _, kind, batch in _batches(disk) if kind == OWN and disk.is_folder(batch)]
    return {
        path: path.removeprefix(f"{batch}/")
        for batch in batches
        for path in disk.walk(batch)
        if not disk.is_debris(path)
    }


def restore(disk: Disk) -> list[str]:
    """Put back the newest copy of each of the owner's files whose place is free."""
    restored = []
    for path, place in _own_files(disk).items():
        if _is_free(disk, place):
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
