"""Files that are dropped on the page, or picked: levels, packs as folders or zips, replays."""

import itertools
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath
from typing import TypeVar

from game.rules.level_file import MAX_FILE_BYTES, LevelError, read_level_file
from game.save.record import WHOLE
from sim.errors import UserError
from sim.machine.recording import is_recording
from sim.machine.saves import newest_in_file, record_in
from sim.machine.scenario import MAX_FILES
from sim.replay.replay import is_replay, parse_either
from sim.web.runtime.links import ReplayLink, checked_replay, is_playable

_T = TypeVar("_T")
MAX_DROPPED_FILES = 500
MAX_BYTES = 4 << 20
# This is the name of the zip that Download all gives.
ALL_LEVELS = "ricochet-levels"
# Its loose levels are in such a folder, unpacked or not. In 2.2.0 they were at its top.
_OWN_FOLDER = re.compile(rf"levels|{ALL_LEVELS}[^/]*(/levels)?")
_MAX_NAME_LETTERS = 48
# A zip starts with its first file or, if it has none, with its index.
_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")
# A pack may come with notes and pictures.
_NOT_A_LEVEL = re.compile(
    r"(read ?me|licen[cs]e|copying|credits|change(s|log))\b.*"
    r"|.*\.(md|html?|pdf|png|jpe?g|gif|solution)",
    re.IGNORECASE,
)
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
    # The levels are by pack and name. A level on its own is in the pack "".
    packs: dict[str, dict[str, bytes]] = field(default_factory=dict)
    replay: ReplayLink | None = None
    problems: list[str] = field(default_factory=list)

    def add_level(self, pack: str, name: str, data: bytes, may_be_unfinished: bool = False) -> None:
        try:
            file = read_level_file(BytesIO(data))
            if not may_be_unfinished:
                file.level()
        except LevelError as error:
            self.problems.append(f"{name[:_MAX_NAME_LETTERS]}, line {error.line}: {error.cause}")
            return
        levels = self.packs.setdefault(pack and safe_name(pack), {})
        # In lower case, since the drive cannot tell two names apart by case.
        stem = safe_name(PurePosixPath(name).stem).lower()
        levels[next(one for one in numbered(stem, ".txt") if one not in levels)] = data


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


def safe_name(name: str) -> str:
    """One that any drive can hold, and that leads to no other folder."""
    letters = filter(str.isprintable, unicodedata.normalize("NFC", name))
    return _NOT_IN_A_NAME.sub("_", "".join(letters))[:_MAX_NAME_LETTERS].strip(". ") or "level"


def _read_file(drop: Drop, path: PurePosixPath, data: bytes) -> None:
    name = path.name[:_MAX_NAME_LETTERS]
    if data.startswith(_ZIP_STARTS):
        for entry, level in _levels_in_zip(name, data):
            _add_level(drop, entry if entry.parent.name else path.stem / entry, level)
    elif is_replay(text := data.decode(errors="replace")) or is_recording(text):
        drop.replay = checked_replay(parse_either(text, name))
    elif record_in(newest_in_file(data)).state >= WHOLE:
        raise UserError(f"{name} is a save. To use it, choose Files, and then Load a save.")
    else:
        _add_level(drop, path, data)


def _add_level(drop: Drop, path: PurePosixPath, data: bytes) -> None:
    """A levels folder is restored as it is. Any other folder is a pack."""
    is_restored = bool(_OWN_FOLDER.fullmatch(str(path.parent)))
    if not _NOT_A_LEVEL.fullmatch(path.name) or is_playable(data):
        drop.add_level("" if is_restored else path.parent.name, path.name, data, is_restored)


def _levels_in_zip(name: str, data: bytes) -> list[tuple[PurePosixPath, bytes]]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = _visible(
                {one.filename: one for one in archive.infolist() if not one.is_dir()}
            )
            # A zip for a handheld has the game beside its levels.
            if "code.py" in entries:
                entries = {path: entries[path] for path in entries if path.startswith("levels/")}
            if len(entries) > MAX_FILES:
                raise UserError(f"{name} is too large: it holds over {MAX_FILES:,} files.")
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


def numbered(stem: str, suffix: str) -> Iterator[str]:
    yield stem + suffix
    for number in itertools.count(2):
        yield f"{stem}-{number}{suffix}"
