"""Chooses short names. The firmware keeps each distinct name for good, so all share one pool."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import fields
from itertools import count, islice, product
from string import ascii_lowercase, ascii_uppercase, digits
from zlib import crc32

from sim.build.model import Words, is_outside

# The pool grows in steps and has room to spare, so that a new name moves few others.
_POOL_STEP = 32
_PARAMETER_STEP = 16
_SPARE = 1.05


def merged(all_words: Iterable[Words]) -> Words:
    total = Words()
    for words in all_words:
        for field in fields(Words):
            getattr(total, field.name).update(getattr(words, field.name))
    return total


class Names:
    """The program's short names for parameters and attributes, and each chunk's globals."""

    def __init__(
        self,
        words: Words,
        parameters: Iterable[str],
        holders: Mapping[str, set[str]],
        chunk_symbols: Iterable[Collection[str]],
        entry_names: Iterable[str],
    ) -> None:
        """`holders` has, for each attribute to rename, the classes whose objects have it."""
        self._words = words
        # A name in a string may be a key in `**options`.
        self._kept_parameters = words.keywords | words.strings
        own = [[s for s in symbols if not is_outside(s)] for symbols in chunk_symbols]
        in_classes = max(len(words.read_in_class.intersection(symbols)) for symbols in own)
        places = [int(subject.split()[1]) for subject in parameters]
        taken = words.attributes | words.hiding | self._kept_parameters | set(entry_names)
        self._unused = (name for name in _short_names() if name not in taken)
        self._parameters = self._draw(max(places, default=0) + 1, _PARAMETER_STEP)
        sizes = Counter(holder for classes in holders.values() for holder in classes)
        self._pool = self._draw(max(sizes.values(), default=1), _POOL_STEP)
        self._attributes = self._name_attributes(holders)
        most = max(len(self._pool) + in_classes, *map(len, own))
        self._pool += self._draw(int(most * _SPARE) + 1 - len(self._pool), _POOL_STEP)

    def _name_attributes(self, holders: Mapping[str, set[str]]) -> dict[str, str]:
        """Attributes that never meet on one object can share a name."""
        names = {}
        used: dict[str, set[str]] = defaultdict(set)
        for name in sorted(holders, key=lambda name: (-len(holders[name]), name)):
            names[name] = self._free_name(name, {n for found in holders[name] for n in used[found]})
            for holder in holders[name]:
                used[holder].add(names[name])
        return names

    def parameter(self, subject: str) -> str:
        name, place = subject.split()
        return name if name in self._kept_parameters else self._parameters[int(place)]

    def attribute(self, name: str) -> str:
        return self._attributes.get(name, name)

    def globals(
        self, symbols: Collection[str], wanted: Mapping[str, str], reserved: Iterable[str]
    ) -> dict[str, str]:
        """Names for one chunk's globals: those `wanted` where nothing would hide them."""
        names: dict[str, str] = {}
        used = set(reserved)
        for symbol, name in wanted.items():
            if name not in used and name not in self._parameters and name not in self._pool:
                names[symbol] = name
                used.add(name)
        rest = set(symbols) - set(names)
        # In a class's body, an attribute would hide a global of the same short name.
        in_classes = rest & self._words.read_in_class
        for group, hiding in ((in_classes, self._attributes.values()), (rest - in_classes, ())):
            used = {*names.values(), *hiding}
            for symbol in sorted(group):
                names[symbol] = self._free_name(symbol, used)
                used.add(names[symbol])
        return names

    def _draw(self, least: int, step: int) -> list[str]:
        return list(islice(self._unused, -(-least // step) * step))

    def _free_name(self, subject: str, used: Container[str]) -> str:
        """A name that depends on the subject's own, so that it outlasts edits elsewhere."""
        seed = crc32(subject.encode())
        for _ in self._pool:
            if (name := self._pool[seed % len(self._pool)]) not in used:
                return name
            seed = crc32(subject.encode(), seed)
        if all(name in used for name in self._pool):
            self._pool += self._draw(1, 1)
        return next(name for name in self._pool if name not in used)


def _short_names() -> Iterator[str]:
    # A capital and a small letter or digit: no keyword, and no attribute of a firmware class.
    for length in count(1):
        for first, *rest in product(ascii_uppercase, *[ascii_lowercase + digits] * length):
            yield first + "".join(rest)
