"""The firmware's hash tables. A name that is not in its first slot is found by trying the next."""

from collections.abc import Iterable
from functools import cache

# A table grows to the next size only when it is full.
_SIZES = (2, 4, 6, 8, 10, 12, 17, 23, 29, 37, 47, 59, 73, 97, 127, 167, 223, 293, 389, 521, 691)
_HASH_MASK = 255
_DJB2_START = 5381


@cache
def name_hash(name: str) -> int:
    value = _DJB2_START
    for byte in name.encode():
        value = (value * 33 ^ byte) & _HASH_MASK
    return value or 1


class Table:
    def __init__(self, entries: int, names: Iterable[str] = ()) -> None:
        """A table that will come to have so many `entries`, and has `names` already."""
        self._size = next((size for size in _SIZES if size >= entries), entries)
        self._taken: set[int] = set()
        for name in sorted(names):
            self.add(name)

    def add(self, name: str) -> None:
        self._taken.add((name_hash(name) + self.misses(name)) % self._size)

    def misses(self, name: str) -> int:
        """How many slots a look-up would try in vain, if the name were added now."""
        first = name_hash(name)
        free = (n for n in range(self._size) if (first + n) % self._size not in self._taken)
        return next(free, self._size)

    def has_room_for(self, name: str) -> bool:
        return name_hash(name) % self._size not in self._taken

    def room(self, hashes: Iterable[int]) -> int:
        """How many more names with these hashes could have a slot of their own."""
        return len({value % self._size for value in hashes} - self._taken)
