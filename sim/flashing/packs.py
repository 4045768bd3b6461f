"""Folders of levels on the PC, checked and given their places on the drive."""

import os
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from sim.errors import UserError
from sim.flashing.disk import SCRATCH, is_litter
from sim.packing.layout import LEVELS_FOLDER, Files
from sim.proofs.level_files import checked_level_bytes

# Lone surrogates stand for bytes that are no text at all.
_NOT_ON_FAT = re.compile(r'["*/:<>?\\|\x00-\x1f\x7f-\x9f\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)
_MAX_NAME_UTF16_BYTES = 510


def pack_files(folders: Iterable[Path]) -> Files:
    """Returns every level by its path on the drive, or raises an error that lists each fault."""
    files: Files = {}
    faults: list[str] = []
    pack_names: dict[str, Path] = {}
    for folder in folders:
        # `resolve` is not used, so that a link to a folder keeps the name that the user gave it.
        pack = _drive_name(Path(os.path.abspath(folder.expanduser())), pack_names)
        level_names: dict[str, Path] = {}
        for path in level_paths(folder.expanduser()):
            try:
                files[f"{LEVELS_FOLDER}/{pack}/{_drive_name(path, level_names)}"] = _level(path)
            except UserError as error:
                faults.append(str(error))
    if faults:
        raise UserError("\n  ".join(["nothing was written. Mend or move these first:", *faults]))
    return files


def level_paths(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Name the folder that holds the level files.")
    entries = [path for path in sorted(folder.iterdir()) if not is_skipped(path.name)]
    if not entries:
        raise UserError(f"{folder} holds no level files.")
    return entries


def is_skipped(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or is_litter(name) or name.lower() == SCRATCH


def _drive_name(path: Path, taken: dict[str, Path]) -> str:
    """Returns a name as the drive will hold it, and adds it to `taken`."""
    # macOS may give a letter and its accent apart.
    name = unicodedata.normalize("NFC", path.name)
    if fault := _name_fault(name):
        raise UserError(f"{str(path)!r}: {fault}. Rename it.")
    if other := taken.get(name.lower()):
        raise UserError(f"{path}: the drive cannot tell this name from {other}. Rename one.")
    taken[name.lower()] = path
    return name


def _name_fault(name: str) -> str | None:
    if character := _NOT_ON_FAT.search(name):
        return f"a name on the drive cannot hold {character[0]!r}"
    if name.endswith((".", " ")):
        return "a name on the drive cannot end with a dot or a space"
    if _WINDOWS_DEVICE.fullmatch(name):
        return "Windows keeps this name for a device"
    if len(name.encode("utf-16-le")) > _MAX_NAME_UTF16_BYTES:
        return "the name is too long for the drive"
    if not name or is_skipped(name):
        return "a pack needs a name that is not hidden"
    return None


def _level(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(f"{path}: not a file. A pack holds level files only, and no folders.")
    status = path.stat()
    return _checked(path.absolute(), (status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@cache
def _checked(path: Path, version: tuple[int, ...]) -> bytes:
    """A check can be slow, so `flash --watch` repeats it only for a new version of the file."""
    return checked_level_bytes(path)
