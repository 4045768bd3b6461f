"""Files that are dropped on the page, or picked: levels, packs as folders or zips, recordings."""

import itertools
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath
from typing import TypeVar

from game.rules.level_file import MAX_FILE_BYTES, LevelError
from game.save.record import WHOLE
from sim.errors import UserError
from sim.frontend import userdata
from sim.frontend.level_folder import level_files
from sim.machine.recording import is_recording, parse_recording
from sim.machine.saves import newest_in_file, record_in
from sim.machine.scenario import MAX_FILES
from sim.web.runtime.links import ReplayLink, checked_replay, playable

_T = TypeVar("_T")
MAX_DROPPED_FILES = 500
MAX_BYTES = 4 << 20
_MAX_NAME_LETTERS = 48
_NOT_IN_A_NAME = re.compile(r'["*/:<>?\\|]')
# What systems leave in folders and zips, besides names that start with a dot.
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)


@dataclass
class Drop:
    # The playable levels by pack and name. A level on its own is in the pack "".
    packs: dict[str, dict[str, bytes]] = field(default_factory=dict)
    replay: ReplayLink | None = None
    problems: list[str] = field(default_factory=list)

    def add_level(self, pack: str, name: str, data: bytes) -> None:
        try:
            playable(data)
        except LevelError as error:
            self.problems.append(f"{name[:_MAX_NAME_LETTERS]}, line {error.line}: {error.cause}")
            return
        levels = self.packs.setdefault(pack and safe_name(pack), {})
        # In lower case, since the drive cannot tell two names apart by case.
        stem = safe_name(PurePosixPath(name).stem).lower()
        levels[next(one for one in _numbered(stem, ".txt") if one not in levels)] = data


def read_drop(files: Mapping[str, bytes]) -> Drop:
    """`files` are by path. Nothing is written yet."""
    drop = Drop()
    for path, data in _visible(files).items():
        try:
            _read_file(drop, PurePosixPath(path), data)
        except UserError as error:
            drop.problems.append(str(error))
    if not (drop.packs or drop.replay or drop.problems):
        drop.problems.append("There is no level in that.")
    return drop


def keep_levels(packs: Mapping[str, Mapping[str, bytes]], others: Collection[str]) -> list[str]:
    """Adds them to the levels folder, over nothing, and gives their paths on the drive.

    `others` are the paths that the drive has besides that folder's.
    """
    if len(level_files()) + len(others) + sum(map(len, packs.values())) >= MAX_FILES:
        raise UserError(f"There is room for {MAX_FILES - 1:,} levels. Remove some first.")
    folder, paths = userdata.levels_folder(), []
    for pack, levels in packs.items():
        place = folder / (pack and _free_pack_name(pack, levels, others))
        paths += [userdata.add_file(place / name, levels[name]) for name in sorted(levels)]
    return ["/levels/" + path.relative_to(folder).as_posix() for path in paths]


def safe_name(name: str) -> str:
    """One that any drive can hold, and that leads to no other folder."""
    letters = filter(str.isprintable, unicodedata.normalize("NFC", name))
    return _NOT_IN_A_NAME.sub("_", "".join(letters))[:_MAX_NAME_LETTERS].strip(". ") or "level"


def _read_file(drop: Drop, path: PurePosixPath, data: bytes) -> None:
    name = path.name[:_MAX_NAME_LETTERS]
    if data.startswith(b"PK"):
        for entry, level in _levels_in_zip(name, data):
            drop.add_level(entry.parent.name or path.stem, entry.name, level)
    elif is_recording(text := data.decode(errors="replace")):
        drop.replay = checked_replay(parse_recording(text, name))
    elif record_in(newest_in_file(data)).state >= WHOLE:
        raise UserError(f"{name} is a save. To use it, choose Files, and then Load a save.")
    else:
        drop.add_level(path.parent.name, path.name, data)


def _levels_in_zip(name: str, data: bytes) -> list[tuple[PurePosixPath, bytes]]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = _visible(
                {one.filename: one for one in archive.infolist() if not one.is_dir()}
            )
            # A zip for a handheld has the game beside its levels.
            if "code.py" in entries:
                entries = {path: entries[path] for path in entries if path.startswith("levels/")}
            if len(entries) > MAX_DROPPED_FILES:
                raise UserError(f"{name} is too large: it holds over {MAX_DROPPED_FILES} files.")
            return [
                (PurePosixPath(path), archive.open(entry).read(MAX_FILE_BYTES + 1))
                for path, entry in entries.items()
            ]
    except _ZIP_ERRORS:
        raise UserError(f"{name} is cut short, damaged or locked with a password.") from None


def _visible(files: Mapping[str, _T]) -> dict[str, _T]:
    def is_hidden(part: str) -> bool:
        return (part.startswith(".") and part != "..") or part.lower() in _LITTER

    paths = {path.replace("\\", "/"): file for path, file in files.items()}
    return {
        path: paths[path]
        for path in sorted(paths)
        if not any(map(is_hidden, PurePosixPath(path).parts))
    }


def _free_pack_name(wanted: str, levels: Mapping[str, bytes], others: Collection[str]) -> str:
    """One that nothing has, or that of the very same pack."""
    own = level_files()
    taken = {path.split("/")[2].lower() for path in [*own, *others]}
    for name in _numbered(wanted, ""):
        is_same = all(own.get(f"/levels/{name}/{file}") == data for file, data in levels.items())
        if is_same or name.lower() not in taken:
            break
    return name


def _numbered(stem: str, suffix: str) -> Iterator[str]:
    yield stem + suffix
    for number in itertools.count(2):
        yield f"{stem}-{number}{suffix}"
