"""A folder seen as the board sees its drive, and changed in steps that a cut cannot spoil."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from sim.errors import UserError
from sim.flashing import host

# Each file is written under this name in its own folder, then renamed.
SCRATCH = "ricochet.tmp"
# A file that another program holds open gives these errors. A virus scanner opens every new file.
LOCKED_ERRORS = (errno.EACCES, errno.EPERM, errno.EBUSY)
_LOCK_WAITS_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 1, 2)
_LITTER = {
    ".ds_store",
    ".fseventsd",
    ".spotlight-v100",
    ".trashes",
    "desktop.ini",
    "system volume information",
    "thumbs.db",
}

_Result = TypeVar("_Result")


def is_litter(name: str) -> bool:
    """Returns whether a desktop leaves a file of this name behind unasked."""
    return name.startswith("._") or name.lower() in _LITTER


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def ancestors(path: str) -> list[str]:
    """Returns the folders that lead to a path, outermost first."""
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]


def _once_unlocked(step: Callable[[], _Result]) -> _Result:
    for seconds in _LOCK_WAITS_SECONDS:
        try:
            return step()
        except OSError as error:
            if error.errno not in LOCKED_ERRORS:
                raise
        time.sleep(seconds)
    return step()


class Disk:
    """Paths are relative, with slashes. Links are never followed out of the folder."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def is_folder(self, path: str) -> bool:
        return not path or ((self.root / path).is_dir() and not (self.root / path).is_symlink())

    def names(self, folder: str) -> list[str]:
        return sorted(os.listdir(self.root / folder)) if self.is_folder(folder) else []

    def find(self, path: str) -> list[str]:
        """Lists what is at a path when letter case is ignored, as on FAT.

        An exact match is first.
        """
        folder, _, name = path.rpartition("/")
        found = [
            join(place, other)
            for place in (self.find(folder) if folder else [""])
            for other in self.names(place)
            if other.lower() == name.lower()
        ]
        return sorted(found, key=lambda other: other != path)

    def files_in_place_of(self, folders: Iterable[str]) -> list[str]:
        return [path for each in folders for path in self.find(each) if not self.is_folder(path)]

    def read(self, path: str) -> bytes | None:
        """Returns a file's contents, or None if no plain file is there."""
        file = self.root / path
        return _once_unlocked(file.read_bytes) if file.is_file() and not file.is_symlink() else None

    def walk(self, path: str) -> list[str]:
        """Lists every file at or under a path that exists."""
        if not self.is_folder(path):
            return [path]
        return [file for name in self.names(path) for file in self.walk(join(path, name))]

    def size(self, path: str) -> int:
        return (self.root / path).lstat().st_size

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster_bytes(self) -> int:
        return host.cluster_bytes(self.root)

    def is_writable(self) -> bool:
        return host.is_writable(self.root)

    def write(self, path: str, data: bytes) -> None:
        """Give a file its name only once it has been flushed and has read back right."""
        folder = self._make_folders(parent(path))
        scratch = join(folder, SCRATCH)
        self.store(scratch, data)
        self._verify(scratch, data, path)
        self.rename(scratch, join(folder, path.rpartition("/")[2]))

    def write_in_place(self, path: str, data: bytes) -> None:
        """Change a file of the same length where it lies, for a reader that has it open."""
        self.overwrite(path, data)
        self._verify(path, data, path)

    def move(self, source: str, target: str) -> None:
        folder = self._make_folders(parent(target))
        self.rename(source, join(folder, target.rpartition("/")[2]))

    def prune(self, folder: str) -> None:
        """Remove a folder if it holds nothing but litter and unfinished writes."""
        if not self.is_folder(folder):
            return
        paths = [join(folder, name) for name in self.names(folder)]
        if all(self.is_debris(path) for path in paths):
            for path in paths:
                self.delete(path)
            self.remove_folder(folder)

    def is_debris(self, path: str) -> bool:
        name = path.rpartition("/")[2]
        return (is_litter(name) or name.lower() == SCRATCH) and not self.is_folder(path)

    def _verify(self, path: str, data: bytes, name: str) -> None:
        if _once_unlocked(lambda: host.read_uncached(self.root / path)) != data:
            raise UserError(
                f"{name} read back wrong from {self.root}. Try another cable or USB port. If it "
                "happens again the drive is damaged: copy your files off, run `import storage; "
                "storage.erase_filesystem()` on the board's console, and flash again."
            )

    def _make_folders(self, folder: str) -> str:
        """Make what is missing of a folder, and return it as the drive spells it."""
        if not folder:
            return ""
        if found := self.find(folder):
            return found[0]
        path = join(self._make_folders(parent(folder)), folder.rpartition("/")[2])
        self.make_folder(path)
        return path

    # Every change to the drive is one of the six below. Each is flushed before the next starts,
    # since a desktop would otherwise delay and reorder them.

    def store(self, path: str, data: bytes) -> None:
        _once_unlocked(lambda: host.write_through(self.root / path, "wb", data))

    def overwrite(self, path: str, data: bytes) -> None:
        _once_unlocked(lambda: host.write_through(self.root / path, "r+b", data))

    def rename(self, source: str, target: str) -> None:
        _once_unlocked(lambda: os.replace(self.root / source, self.root / target))
        # The new name is flushed first, since a cut in between must not leave a file with no name.
        for folder in dict.fromkeys((parent(target), parent(source))):
            host.flush_folder(self.root / folder)

    def delete(self, path: str) -> None:
        # macOS drops a `._` file together with the file that it describes.
        _once_unlocked(lambda: (self.root / path).unlink(missing_ok=True))
        host.flush_folder(self.root / parent(path))

    def make_folder(self, path: str) -> None:
        (self.root / path).mkdir()
        host.flush_folder(self.root / parent(path))

    def remove_folder(self, path: str) -> None:
        _once_unlocked((self.root / path).rmdir)
        host.flush_folder(self.root / parent(path))
