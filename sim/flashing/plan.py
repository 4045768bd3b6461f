"""Works out what a run has to change, without changing anything."""

from dataclasses import dataclass, field

from sim.flashing import backups, manifest
from sim.flashing.disk import SCRATCH, Disk, ancestors, join
from sim.flashing.firmware import BOOT_OUT
from sim.flashing.ownership import RIVAL_ENTRY_POINTS, Kind, Ownership
from sim.flashing.payload import ENTRY_POINTS, Files


@dataclass
class Plan:
    # What has to go, in order: to a place in the backups, or with None for good.
    clear: dict[str, str | None] = field(default_factory=dict)
    # The game's folders that may be empty after that, innermost first.
    prune: list[str] = field(default_factory=list)
    # The manifest to write, if it changes.
    manifest: bytes | None = None
    write: Files = field(default_factory=dict)

    @property
    def backed_up(self) -> dict[str, str]:
        return {path: backup for path, backup in self.clear.items() if backup}

    @property
    def changes_anything(self) -> bool:
        return bool(self.clear or self.prune or self.manifest or self.write)


def plan_install(disk: Disk, files: Files) -> Plan:
    ownership = Ownership(disk, files)
    going: dict[str, Kind] = {}
    staying: dict[str, tuple[str, Kind]] = {}
    for path, found, data, kind in _survey(disk, files, ownership):
        if data is not None and data == files.get(path) and path not in staying:
            staying[path] = found, kind
        elif path in files or kind is not Kind.OWN:
            going[found] = kind
    for found, _ in staying.values():
        going.pop(found, None)  # An older version may have listed it in another letter case.
    for found in ownership.obstacles():
        if not _empties_itself(disk, found, going):
            going.setdefault(found, Kind.OWN)
    for found in disk.find(manifest.NAME):
        if found != ownership.manifest_path:
            going[found] = Kind.OWN

    # The entry points leave first and come back last, so that half a game never runs.
    touched = {path.lower() for path in going} | (files.keys() - staying.keys())
    if touched - {*ENTRY_POINTS, *RIVAL_ENTRY_POINTS}:
        going |= dict(staying.pop(path) for path in ENTRY_POINTS if path in staying)

    # A library that the owner already had stays off the list, and so outlives the game.
    borrowed = {path for path, (_, kind) in staying.items() if kind is Kind.OWN}
    listing = manifest.render({path: files[path] for path in files.keys() - borrowed})
    unchanged = ownership.manifest_path and disk.read(ownership.manifest_path) == listing
    missing = sorted(files.keys() - staying.keys(), key=lambda path: (path in ENTRY_POINTS, path))
    old_folders, new_folders = _folders(ownership.listed), _folders(files)
    return Plan(
        clear=_destinations(disk, going | _scratch_files(disk, old_folders | new_folders)),
        prune=_innermost_first(disk, old_folders - new_folders),
        manifest=None if unchanged else listing,
        write={path: files[path] for path in missing},
    )


def plan_removal(disk: Disk, files: Files) -> Plan:
    ownership = Ownership(disk, files)
    survey = _survey(disk, files, ownership)
    going = {found: kind for _, found, _, kind in survey if kind is not Kind.OWN}
    folders = _folders(ownership.listed) | _folders(files)
    scratch = _scratch_files(disk, folders)
    if not going and not ownership.manifest_path:
        folders = set()  # No game here: an empty folder of the same name is the owner's.
    elif disk.find(BOOT_OUT):
        folders.discard("lib")  # The firmware made that one.
    return Plan(clear=_destinations(disk, going | scratch), prune=_innermost_first(disk, folders))


def _survey(
    disk: Disk, files: Files, ownership: Ownership
) -> list[tuple[str, str, bytes | None, Kind]]:
    """The path, spelling on the drive, contents and kind of all that is at the game's paths."""
    rows = []
    for path in sorted(files.keys() | ownership.listed.keys()):
        for found in disk.find(path):
            data = disk.read(found)
            rows.append((path, found, data, ownership.kind(path, data)))
    return rows


def _empties_itself(disk: Disk, path: str, going: dict[str, Kind]) -> bool:
    """Whether this is a folder from an older version, with nothing of the owner's in it."""
    inside = [file for file in disk.walk(path) if not disk.is_debris(file)]
    return disk.is_folder(path) and bool(inside) and all(file in going for file in inside)


def _destinations(disk: Disk, going: dict[str, Kind]) -> dict[str, str | None]:
    folders: dict[Kind, str] = {}
    if any(kind is not Kind.GAME for kind in going.values()):
        folders[Kind.OWN], folders[Kind.EDITED] = backups.new_folders(disk)

    def turn(path: str) -> tuple[bool, int, str]:
        # Deep paths first: the game's files must leave a folder before it moves as the owner's.
        return path.lower() not in (*ENTRY_POINTS, *RIVAL_ENTRY_POINTS), -path.count("/"), path

    return {
        path: None if going[path] is Kind.GAME else join(folders[going[path]], path)
        for path in sorted(going, key=turn)
    }


def _folders(paths: Files | dict[str, str]) -> set[str]:
    return {folder for path in paths for folder in ancestors(path)}


def _scratch_files(disk: Disk, folders: set[str]) -> dict[str, Kind]:
    """Unfinished writes. The root's is left for last, as it may be all that marks a folder."""
    return {found: Kind.GAME for folder in folders for found in disk.find(join(folder, SCRATCH))}


def _innermost_first(disk: Disk, folders: set[str]) -> list[str]:
    found = (path for folder in folders for path in disk.find(folder) if disk.is_folder(path))
    return sorted(found, reverse=True)
