"""Whose each file on the drive is, and which ones would get in the game's way."""

from enum import Enum, auto

from sim.flashing import manifest
from sim.flashing.disk import Disk, ancestors
from sim.flashing.payload import ENTRY_POINTS, PLACEHOLDER, Files, is_library

# The firmware runs code.txt in preference to code.py, and boot.txt while boot.py is away.
RIVAL_ENTRY_POINTS = ("boot.txt", "code.txt")


class Kind(Enum):
    GAME = auto()  # As some version of the game left it, so safe to delete.
    EDITED = auto()  # The game's, with the owner's changes.
    OWN = auto()  # The owner's.


class Ownership:
    """Judges by the manifest, and by the game's present files where that is lost."""

    def __init__(self, disk: Disk, files: Files) -> None:
        self._disk = disk
        self._files = files
        self.manifest_path: str | None = None
        self.listed: dict[str, str] = {}
        for path in disk.find(manifest.NAME)[:1]:
            listed = manifest.parse(disk.read(path) or b"")
            if listed is not None:
                self.manifest_path, self.listed = path, listed

    def kind(self, path: str, data: bytes | None) -> Kind:
        """Whose these contents are, found at one of the game's paths. None is a folder."""
        if data is None:
            return Kind.OWN
        if self.listed.get(path) == manifest.digest(data) or data == PLACEHOLDER:
            return Kind.GAME
        if data == self._files.get(path):
            # The owner may have had the same library, or an empty file, before the game came.
            return Kind.GAME if data and not is_library(path) else Kind.OWN
        if path in ENTRY_POINTS:
            # People save whole new programs over code.py, and want those back.
            return Kind.EDITED if self._starts_game(path, data) else Kind.OWN
        return Kind.EDITED if path in self.listed else Kind.OWN

    def obstacles(self) -> list[str]:
        """What sits where the game needs a folder, or might be run in place of its files."""
        folders = {folder for path in self._files for folder in ancestors(path)}
        modules = {path.removesuffix(".py") for path in self._files if path.endswith(".py")}
        modules -= {path.removesuffix(".py") for path in ENTRY_POINTS}
        modules |= folders - {"lib"}
        # Imports look in the root before they look in lib.
        modules |= {module.split("/")[1] for module in modules if module.startswith("lib/")}
        rivals = {module + suffix for module in modules for suffix in ("", ".py", ".mpy")}
        rivals = (rivals | set(RIVAL_ENTRY_POINTS)) - folders - self._files.keys()
        disk = self._disk
        found = [path for rival in rivals for path in disk.find(rival)]
        found += [path for each in folders for path in disk.find(each) if not disk.is_folder(path)]
        return sorted(found)

    def _starts_game(self, path: str, data: bytes) -> bool:
        lines = (line.strip() for line in self._files.get(path, b"").splitlines())
        return any(line.startswith(b"from game.") and line in data for line in lines)
