"""Works out what a run has to change, without changing anything."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sim.flashing import backups, edition, manifest
from sim.flashing.disk import SCRATCH, Disk, ancestors, join
from sim.flashing.ownership import RIVAL_ENTRY_POINTS, Kind, Ownership
from sim.flashing.save_file import new_save_file
from sim.packing.layout import EDITION_FILE, ENTRY_POINTS, LEVELS_FOLDER, Files

_STARTERS = (*ENTRY_POINTS, *RIVAL_ENTRY_POINTS)


@dataclass(frozen=True)
class Levels:
    """Level files by path on the drive. They are the owner's, so no manifest lists them."""

    wanted: Files = field(default_factory=dict)
    # This same command sent these earlier, so it may replace or delete them without a backup.
    sent: Files = field(default_factory=dict)


NO_LEVELS = Levels()


@dataclass
class Plan:
    # These paths have to go, in order. Each moves to a place in the backups, or is deleted if None.
    clear: dict[str, str | None] = field(default_factory=dict)
    # These folders of the game may be empty afterwards. The innermost come first.
    prune: list[str] = field(default_factory=list)
    # The manifest is None unless it changes.
    manifest: bytes | None = None
    write: Files = field(default_factory=dict)
    # This is None if the save's file can stay as it is.
    save_file: bytes | None = None
    # An edition file that is already there is overwritten in place, if it is out of date.
    edition_path: str | None = None
    is_edition_stale: bool = False

    @property
    def backed_up(self) -> dict[str, str]:
        return {path: backup for path, backup in self.clear.items() if backup}

    @property
    def changes_anything(self) -> bool:
        steps = self.clear, self.prune, self.manifest, self.write, self.save_file
        return any(steps) or self.is_edition_stale


class _Found(NamedTuple):
    """Something on the drive at one of the game's paths."""

    path: str
    spelling: str
    data: bytes | None
    kind: Kind


def plan_install(disk: Disk, files: Files, levels: Levels = NO_LEVELS) -> Plan:
    ownership = Ownership(disk, files)
    survey = _survey(disk, files, ownership)
    edition_path = _edition_path(survey)
    current = [row for row in survey if row.path in files and row.data == files[row.path]]
    staying = {row.path: row for row in reversed(current)}
    staying |= {row.path: row for row in survey if row.spelling == edition_path}
    if not edition_path:
        # With no edition file to hold code.py back, the entry points leave first and come back
        # last, so that half a game never runs.
        staying = {path: row for path, row in staying.items() if path not in ENTRY_POINTS}

    # An older version may have listed a file that stays, in another letter case.
    kept = {row.spelling for row in staying.values()}
    going = {
        row.spelling: row.kind
        for row in survey
        if row.spelling not in kept and (row.path in files or row.kind is not Kind.OWN)
    }
    for found in ownership.obstacles():
        if not _empties_itself(disk, found, going):
            going.setdefault(found, Kind.OWN)
    for found in disk.find(manifest.NAME):
        if found != ownership.manifest_path:
            going[found] = Kind.OWN
    levels_going, new_levels = _level_changes(disk, levels)

    listing = manifest.render(files)
    is_listed = ownership.manifest_path and disk.read(ownership.manifest_path) == listing
    write = new_levels | {path: files[path] for path in files.keys() - staying.keys()}
    if EDITION_FILE in write:
        write[EDITION_FILE] = edition.COPYING
    old_folders, new_folders = _folders(ownership.installed_paths), _folders(files)
    going |= levels_going | _scratch_files(disk, old_folders | new_folders)
    return Plan(
        clear=_destinations(disk, going),
        prune=_prunable(disk, old_folders - new_folders),
        manifest=None if is_listed else listing,
        write={path: write[path] for path in sorted(write, key=lambda p: (p in ENTRY_POINTS, p))},
        save_file=new_save_file(disk),
        edition_path=edition_path,
        is_edition_stale=bool(edition_path and disk.read(edition_path) != files[EDITION_FILE]),
    )


def plan_removal(disk: Disk, files: Files) -> Plan:
    ownership = Ownership(disk, files)
    survey = _survey(disk, files, ownership)
    going = _games(survey)
    folders = _folders(ownership.installed_paths) | _folders(files)
    scratch = _scratch_files(disk, folders)
    if not going and not ownership.manifest_path:
        folders = set()  # No game here: an empty folder of the same name is the owner's.
    return Plan(
        clear=_destinations(disk, going | scratch),
        prune=_prunable(disk, folders),
        edition_path=_edition_path(survey),
    )


def _survey(disk: Disk, files: Files, ownership: Ownership) -> list[_Found]:
    paths = files.keys() | ownership.installed_paths
    found = ((path, spelling) for path in sorted(paths) for spelling in disk.find(path))
    return [
        _Found(path, spelling, data := disk.read(spelling), ownership.kind(path, data))
        for path, spelling in found
    ]


def _games(survey: list[_Found]) -> dict[str, Kind]:
    return {row.spelling: row.kind for row in survey if row.kind is not Kind.OWN}


def _edition_path(survey: list[_Found]) -> str | None:
    ours = (row for row in survey if row.path == EDITION_FILE and row.kind is Kind.GAME)
    return next((row.spelling for row in ours), None)


def _level_changes(disk: Disk, levels: Levels) -> tuple[dict[str, Kind], Files]:
    """Returns what must make way for the levels, and the levels that have to be written."""
    going = dict.fromkeys(disk.files_in_place_of(_folders(levels.wanted)), Kind.OWN)
    # A level that was renamed or deleted on the PC goes, unless it has been changed on the drive.
    for path in levels.sent.keys() - levels.wanted.keys():
        unchanged = (found for found in disk.find(path) if disk.read(found) == levels.sent[path])
        going |= dict.fromkeys(unchanged, Kind.GAME)
    write = {}
    for path, wanted in levels.wanted.items():
        there = {found: disk.read(found) for found in disk.find(path)}
        if wanted not in (data for found, data in there.items() if found not in going):
            write[path] = wanted
            for found, data in there.items():
                is_as_sent = data and data == levels.sent.get(path)
                going.setdefault(found, Kind.GAME if is_as_sent else Kind.EDITED)
    return going, write


def _empties_itself(disk: Disk, path: str, going: dict[str, Kind]) -> bool:
    """Returns whether this is an older version's folder, with nothing of the owner's in it."""
    inside = [file for file in disk.walk(path) if not disk.is_debris(file)]
    return disk.is_folder(path) and bool(inside) and all(file in going for file in inside)


def _destinations(disk: Disk, going: dict[str, Kind]) -> dict[str, str | None]:
    folders: dict[Kind, str] = {}
    if any(kind is not Kind.GAME for kind in going.values()):
        folders[Kind.OWN], folders[Kind.EDITED] = backups.new_folders(disk)

    def turn(path: str) -> tuple[bool, int, str]:
        # Deep paths first: the game's files must leave a folder before it moves as the owner's.
        return path.lower() not in _STARTERS, -path.count("/"), path

    return {
        path: None if going[path] is Kind.GAME else join(folders[going[path]], path)
        for path in sorted(going, key=turn)
    }


def _folders(paths: Iterable[str]) -> set[str]:
    return {folder for path in paths for folder in ancestors(path)}


def _scratch_files(disk: Disk, folders: set[str]) -> dict[str, Kind]:
    """Finds unfinished writes.

    The root's is left for last, as it may be all that marks a folder as the game's.
    """
    packs = {join(top, name) for top in disk.find(LEVELS_FOLDER) for name in disk.names(top)}
    places = (join(folder, SCRATCH) for folder in folders | set(filter(disk.is_folder, packs)))
    return {found: Kind.GAME for place in places for found in disk.find(place)}


def _prunable(disk: Disk, folders: set[str]) -> list[str]:
    found = (path for folder in folders for path in disk.find(folder) if disk.is_folder(path))
    return sorted(found, reverse=True)
