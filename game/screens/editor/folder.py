"""The names of the level files in order, a few at a time, as all of them might fill the heap."""

from __future__ import annotations

import storage
from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

FOLDER = "/levels"
FILE = const(0x8000)
# How many names are held on each side of one.
_NEAR = const(8)


class Folder:
    """Call `read` first."""

    def name(self, index: int) -> str:
        """Empty if there is no such file."""
        while 0 <= index < self.count:
            place = index - self.start
            if 0 <= place < len(self.names):
                return self.names[place]
            if index < _NEAR:
                self.read("")
            elif index >= self.count - _NEAR:
                self.read("\U0010ffff")
            else:
                self.read(self.names[0 if place < 0 else -1])
        return ""

    def read(self, center: str) -> int:
        """Holds the names nearest to this one in the alphabet, and says how many come before it."""
        self.names: list[str] = []
        near = center.lower(), center
        before: list[tuple[str, str]] = []
        after: list[tuple[str, str]] = []
        count = index = 0
        for item in listdir():
            key = item[0].lower(), item[0]
            if item[1] == FILE and item[0][0] != ".":
                count += 1
                if key < near:
                    index += 1
                    if len(before) < _NEAR or key > before[0]:
                        before = sorted(before + [key])[-_NEAR:]
                elif len(after) < _NEAR or key < after[-1]:
                    after = sorted(after + [key])[:_NEAR]
        self.names = [key[1] for key in before + after]
        self.start = index - len(before)
        self.count = count
        return index


def listdir() -> Any:
    """Each one's name and type, in turn. `os.listdir` would hold them all at once."""
    drive: Any = storage.getmount("/")
    try:
        return drive.ilistdir(FOLDER)
    except OSError:
        return ()
