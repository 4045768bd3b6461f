"""Whose each file on the drive is, and which ones would get in the game's way."""

from enum import Enum, auto

from sim.flashing import edition, manifest
from sim.flashing.disk import Disk, ancestors
from sim.packing.layout import EDITION_FILE, ENTRY_POINTS, GAME_FOLDER, PLACEHOLDER, README, Files

# The firmware runs code.txt in preference to code.py, and boot.txt while boot.py is away.
RIVAL_ENTRY_POINTS = ("boot.txt", "code.txt")


class Kind(Enum):
    GAME = auto()  # As some version of the game left it, so safe to delete.
    EDITED = auto()  # The game's, but perhaps with the owner's changes.
    OWN = auto()  # The owner's.


class Ownership:
    """Judges by the manifest, and by the present build's files where that is lost."""

    def __init__(self, disk: Disk, files: Files) -> None:
        self._disk = disk
        self._files = files
        self.manifest_path: str | None = None
        self.listed: dict[str, str] = {}
        for path in disk.find(manifest.NAME)[:1]:
            listed = manifest.parse(disk.read(path) or b"")
            if listed is not None:
                self.manifest_path, self.listed = path, listed
        # An installed version may have left a file at any of these paths.
        self.installed_paths = {*self.listed, *self._unlisted_modules()}

    def kind(self, path: str, data: bytes | None) -> Kind:
        """Returns who owns the contents found at one of the game's paths. None means a folder."""
        if data is None:
            return Kind.OWN
        if self.listed.get(path) == manifest.digest(data) or data == PLACEHOLDER:
            return Kind.GAME
        if path == EDITION_FILE and edition.is_ours(data, path in self.listed):
            return Kind.GAME
        # The owner may have had an empty file of the same name before the game came.
        if data and data == self._files.get(path):
            return Kind.GAME
        if path in ENTRY_POINTS:
            # People save whole new programs over code.py, and want those back.
            return Kind.EDITED if self._starts_game(path, data) else Kind.OWN
        return Kind.EDITED if path in self.installed_paths else Kind.OWN

    def obstacles(self) -> list[str]:
        """Lists what is where the game needs a folder, or might be run in place of its files."""
        folders = {folder for path in self._files for folder in ancestors(path)}
        modules = {path.removesuffix(".mpy") for path in self._files if path.endswith(".mpy")}
        modules |= folders - {GAME_FOLDER}
        rivals = {module + suffix for module in modules for suffix in ("", ".py", ".mpy")}
        rivals = (rivals | set(RIVAL_ENTRY_POINTS)) - folders - self._files.keys()
        found = [path for rival in rivals for path in self._disk.find(rival)]
        return sorted(found + self._disk.files_in_place_of(folders))

    def _unlisted_modules(self) -> list[str]:
        """Lists the modules left over when one zip, and its manifest, was dragged over another."""
        if README not in self.listed:
            return []
        found = [path for top in self._disk.find(GAME_FOLDER) for path in self._disk.walk(top)]
        known = {path.lower() for path in (*self.listed, *self._files)}
        return [
            path
            for path in found
            if path.endswith(".mpy")
            and path.lower() not in known
            and not self._disk.is_debris(path)
        ]

    def _starts_game(self, path: str, data: bytes) -> bool:
        lines = [line.strip() for line in self._files.get(path, b"").splitlines()]
        return any(line.startswith(b"from game.") and line in data for line in lines)
