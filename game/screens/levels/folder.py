"""A folder's levels and packs in order, a few at a time, as all their names might fill the heap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import DRAWING_OF, hall_name
from game.assets.pack import Pack
from game.modes.catalogue import HALL_MISSIONS
from game.rules.level_file import LevelError, LevelFile, read_level_file
from game.save.drawing import LEVELS, unpack_drawing
from game.save.level_results import result_key
from game.save.sections import SLOT_TAGS
from game.saving import open_store
from handheld.memory import FOLDER_TYPE, entries_in

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.rules.level import Level

# The built-in pack is in the asset file, but goes by this path as if it were a folder.
BUILT_IN_PACK = "/built-in/Hall of Mirrors"
# A drawing that has no file yet is played from a path in this folder, such as "Slot 1".
SLOTS_FOLDER = "/slots"
_EMPTY_SLOT = "the slot is empty"
# This many names are held on each side of the current name. A name takes up to 255 bytes.
_NEAR = 7
# These sort before and after every name.
_LOWEST = "\0"
_HIGHEST = "\U0010ffff"


class Folder:
    def __init__(self, path: str, name: str = "", left_out: list[str] | None = None) -> None:
        """`index` becomes the position at which `name` is, or would be."""
        self.path = path
        self._left_out = left_out or []
        self.index = self._read(sort_key(name))

    def name(self, index: int) -> str:
        """Returns the name at an index, or "" if there is no such entry."""
        while 0 <= index < self.count:
            at = index - self._start
            if 0 <= at < len(self._held):
                return self._held[at]
            if index < _NEAR:
                self._read("")
            elif index >= self.count - _NEAR:
                self._read(_HIGHEST)
            else:
                self._read(sort_key(self._held[0 if at < 0 else -1]))
        return ""

    def _read(self, centre: str) -> int:
        """Holds the names nearest to a sort key, and says how many come before it."""
        before: list[str] = []
        after: list[str] = []
        self._held = before
        # Once a side is full, a name beyond these keys is of no use to it.
        first, last = "", _HIGHEST
        count = index = 0
        for name in names_in(self.path):
            if name in self._left_out:
                continue
            count += 1
            key = sort_key(name)
            if key < centre:
                index += 1
                if key > first:
                    _insert(before, name, key)
                    if len(before) > _NEAR:
                        first = sort_key(before.pop(0))
            elif key < last:
                _insert(after, name, key)
                if len(after) > _NEAR:
                    last = sort_key(after.pop())
        self._held = before + after
        self._start = index - len(before)
        self.count = count
        return index


def names_in(folder: str) -> Iterator[str]:
    """Yields names in the drive's order. A pack's name ends in a slash, and packs do not nest."""
    if folder == BUILT_IN_PACK:
        for number in range(1, HALL_MISSIONS + 1):
            yield f"Mission {number}"
        return
    for entry in entries_in(folder):
        if entry[0].startswith("."):
            continue
        if entry[1] != FOLDER_TYPE:
            yield entry[0]
        elif folder == LEVELS:
            yield entry[0] + "/"


def sort_key(name: str) -> str:
    """Packs come first, and letter case does not count."""
    return _LOWEST + name[:-1].lower() if name.endswith("/") else name.lower()


def level_after(pack: str, name: str = "") -> str:
    """Returns the name after `name`, or the first if none is given, or "" after the last."""
    previous = sort_key(name)
    found, found_key = "", _HIGHEST
    for candidate in names_in(pack):
        key = sort_key(candidate)
        if previous < key < found_key:
            found, found_key = candidate, key
    return found


def _insert(names: list[str], name: str, key: str) -> None:
    """The list stays in order. The search is from its end, where most names belong."""
    at = len(names)
    while at and sort_key(names[at - 1]) > key:
        at -= 1
    names.insert(at, name)


def split_path(path: str) -> tuple[str, str]:
    """Returns a path's folder and its name."""
    at = path.rfind("/")
    return path[: max(at, 0)], path[at + 1 :]


def is_pack(folder: str) -> bool:
    return folder == BUILT_IN_PACK or split_path(folder)[0] == LEVELS


def read_path(path: str) -> LevelFile:
    """Raises LevelError if the file is not a valid level."""
    folder, name = split_path(path)
    if folder == BUILT_IN_PACK:
        return _read_built_in(number_in(name))
    if folder == SLOTS_FOLDER:
        data = open_store().sections.get(SLOT_TAGS[number_in(name) - 1], b"")
        return _level_in(data, _EMPTY_SLOT)
    try:
        with open(path, "rb") as file:
            return read_level_file(file, all_keys=False)
    except OSError:
        raise LevelError(1, "the file is gone, or cannot be read")


def read_for_play(path: str, is_for_two: bool, slot: bytes = b"") -> tuple[Level, bytes]:
    """Returns the level, and the key of its stars in the save. Raises LevelError.

    A caller that holds the level's slot gives it, as its heap may have no room to read the save.
    """
    file = _level_in(slot, _EMPTY_SLOT) if slot else read_path(path)
    return file.level(), result_key(file.marks, file.keys, is_for_two)


def number_in(name: str) -> int:
    """Returns the number of a built-in mission or a slot."""
    return int(name.split()[1])


def _read_built_in(number: int) -> LevelFile:
    assets = Pack()
    with assets.file:
        data = assets.read(DRAWING_OF + hall_name(number))
    return _level_in(data, "damaged; flash the game again")


def _level_in(data: bytes, cause_if_invalid: str) -> LevelFile:
    drawing = unpack_drawing(data)
    if not drawing:
        raise LevelError(1, cause_if_invalid)
    return LevelFile(drawing.marks, drawing.keys)
