"""The data folder's levels go onto the simulated drive, and what the game writes comes back."""

from contextlib import suppress
from pathlib import Path

from sim.frontend import userdata
from sim.machine.drive import Drive
from sim.machine.scenario import MAX_FILE_BYTES, MAX_FILES

_ON_DRIVE = "/levels/"


def level_files() -> dict[str, bytes]:
    """Returns the user's levels and packs by path on the drive, without any that is unreadable."""
    folder = userdata.levels_folder()
    found = [*sorted(folder.glob("[!.]*")), *sorted(folder.glob("[!.]*/[!.]*"))]
    files = {}
    # One place is left for --level.
    for path in [path for path in found if path.is_file()][: MAX_FILES - 1]:
        with suppress(OSError), path.open("rb") as file:
            files[_drive_path(path)] = file.read(MAX_FILE_BYTES)
    return files


class LevelFolder:
    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._as_game_saw = self._on_drive()
        self._as_expected = level_files()
        # A file whose own name was taken is written under another, which is noted here.
        self._moved: dict[str, Path] = {}

    def changed_by_others(self) -> bool:
        return level_files() != self._as_expected

    def keep(self) -> list[str]:
        """Copies out what the game has changed, and returns what the player should be told."""
        now, notes = self._on_drive(), []
        for name in sorted(now.keys() | self._as_game_saw.keys()):
            if now.get(name) != self._as_game_saw.get(name):
                notes += self._write(name, now[name]) if name in now else self._remove(name)
        return notes

    def _write(self, name: str, data: bytes) -> list[str]:
        wanted = path = self._path(name)
        if self._is_as_game_saw(name):
            userdata.replace_file(path, data)
        else:
            path = self._moved[name] = userdata.add_file(wanted, data)
        self._as_game_saw[name] = self._as_expected[_drive_path(path)] = data
        return [] if path == wanted else [f"{wanted.name} is another level, so this one is {path}"]

    def _remove(self, name: str) -> list[str]:
        if self._is_as_game_saw(name):
            self._path(name).unlink()
            self._as_expected.pop(_drive_path(self._path(name)), None)
        del self._as_game_saw[name]
        return []

    def _is_as_game_saw(self, name: str) -> bool:
        path, seen = self._path(name), self._as_game_saw.get(name)
        return path.is_file() and userdata.read_start(path, MAX_FILE_BYTES + 1) == seen

    def _path(self, name: str) -> Path:
        return self._moved.get(name, userdata.levels_folder() / name.removeprefix(_ON_DRIVE))

    def _on_drive(self) -> dict[str, bytes]:
        files = self._drive.files
        return {name: bytes(files[name]) for name in files if name.startswith(_ON_DRIVE)}


def _drive_path(path: Path) -> str:
    return _ON_DRIVE + path.relative_to(userdata.levels_folder()).as_posix()
