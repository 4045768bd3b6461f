"""A folder's levels and packs in order, a few at a time, as all their names might fill the heap."""

from __future__ import annotations

from game.rules.level_file import LevelError, LevelFile, read_level_file
from game.save.level_folder import LEVELS
from handheld.memory import FOLDER_TYPE, entries_in

# How many names are held on each side of one.
_NEAR = 10
# A name's sort key is itself in lower case, after this if it is a pack's. It is held as that key,
# then this, then itself.
_LOWEST = "\0"
_HIGHEST = "\U0010ffff"


class Folder:
    """Packs come first, and their names end in a slash. A pack has no packs in it."""

    def __init__(self, path: str, name: str = "") -> None:
        """`index` is where that name is, or would be."""
        self.path = path
        self.index = self._read(_LOWEST + name[:-1].lower() if name[-1:] == "/" else name.lower())

    def name(self, index: int) -> str:
        """Empty if there is no such entry."""
        while 0 <= index < self.count:
            at = index - self._start
            if 0 <= at < len(self._held):
                return self._held[at].split(_LOWEST)[-1]
            if index < _NEAR:
                self._read("")
            elif index >= self.count - _NEAR:
                self._read(_HIGHEST)
            else:
                held = self._held[0 if at < 0 else -1]
                self._read(held[: held.rfind(_LOWEST)])
        return ""

    def _read(self, centre: str) -> int:
        """Holds the names nearest to a sort key, and says how many come before it."""
        before: list[str] = []
        after: list[str] = []
        first, last = "", _HIGHEST
        count = index = 0
        has_packs = self.path == LEVELS
        for entry in entries_in(self.path):
            name = entry[0]
            if name.startswith("."):
                continue
            key = name.lower()
            if entry[1] == FOLDER_TYPE:
                if not has_packs:
                    continue
                key = _LOWEST + key
                name += "/"
            count += 1
            if key < centre:
                index += 1
                if key > first:
                    before.append(key + _LOWEST + name)
                    if len(before) == 2 * _NEAR:
                        before = sorted(before)[-_NEAR:]
                        first = before[0]
            elif key < last:
                after.append(key + _LOWEST + name)
                if len(after) == 2 * _NEAR:
                    after = sorted(after)[:_NEAR]
                    last = after[-1]
        before = sorted(before)[-_NEAR:]
        self._held = before + sorted(after)[:_NEAR]
        self._start = index - len(before)
        self.count = count
        return index


def split_path(path: str) -> tuple[str, str]:
    """Its folder and its name."""
    at = path.rfind("/")
    return path[: max(at, 0)], path[at + 1 :]


def is_pack(folder: str) -> bool:
    return split_path(folder)[0] == LEVELS


def read_path(path: str) -> LevelFile:
    """Raises LevelError."""
    try:
        with open(path, "rb") as file:
            return read_level_file(file)
    except OSError:
        raise LevelError(1, "the file is gone, or cannot be read")
