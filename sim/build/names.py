"""Chooses short names. The firmware keeps each distinct name for good, so all share one pool."""

import builtins
from bisect import bisect, insort
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields as fields_of
from itertools import count, islice, product
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits
from zlib import crc32

from sim.build.built_in import BUILT_IN_NAMES
from sim.build.model import Words
from sim.build.tables import Table, name_hash

# The pool grows in steps, so that a new name moves few others.
_POOL_STEP = 32
_PARAMETER_STEP = 16
# Enough to have one for every slot of a table.
_SPARE_NAMES = 700
# With no more, a search is short, and names that do not depend on the table are steadier.
_FEW_GLOBALS = 12
_MODULES_OWN = {"__name__", "__file__"}


def merged(all_words: Iterable[Words]) -> Words:
    total = Words()
    for words in all_words:
        for field in fields_of(Words):
            getattr(total, field.name).update(getattr(words, field.name))
    return total


class Names:
    """The program's short names for parameters and attributes, and each chunk's globals."""

    def __init__(
        self,
        words: Words,
        parameters: Iterable[str],
        holders: Mapping[str, set[str]],
        fields: Mapping[str, set[str]],
        entry_names: Iterable[str],
        resident_attributes: Iterable[str],
    ) -> None:
        """`holders` has, for each attribute to rename, the classes whose objects have it.

        `fields` has, for each class, the attributes in its objects' own tables.
        """
        self._words = words
        # A name in a string may be a key in `**options`.
        self._kept_parameters = words.keywords | words.strings
        places = [int(subject.split()[1]) for subject in parameters]
        taken = words.attributes | words.hiding | self._kept_parameters | set(entry_names)
        self._unused = (name for name in _short_names() if name not in taken)
        self._parameters = self._draw(max(places, default=0) + 1, _PARAMETER_STEP)
        sizes = Counter(holder for classes in holders.values() for holder in classes)
        self._pool = self._draw(max(sizes.values(), default=1), _POOL_STEP)
        self._pool.sort(key=_rank)
        self._attributes = self._name_attributes(holders, fields)
        # The firmware has to hold these anyway, so a global can have one for nothing.
        barred = {*self._kept_parameters, *entry_names, *dir(builtins), *_MODULES_OWN}
        self._pool += sorted(set(resident_attributes) - set(holders) - barred)
        drawn = self._draw(_SPARE_NAMES, 1)
        built_in = BUILT_IN_NAMES - barred - {*self._parameters, *self._pool, *drawn}
        plain = (name for name in built_in if not name.startswith(("_", "<")))
        self._spare = sorted([*plain, *drawn], key=_cost)
        self._pool.sort(key=_rank)

    def _name_attributes(
        self, holders: Mapping[str, set[str]], fields: Mapping[str, set[str]]
    ) -> dict[str, str]:
        """Attributes that never meet on one object can share a name."""
        names = {}
        used: dict[str, set[str]] = defaultdict(set)
        tables = {holder: Table(len(own), own - set(holders)) for holder, own in fields.items()}
        for name in sorted(holders, key=lambda name: (-len(holders[name]), name)):
            taken = {short for holder in holders[name] for short in used[holder]}
            homes = [tables[holder] for holder in holders[name] if name in fields[holder]]
            names[name] = self._free_name(name, taken, homes)
            for holder in holders[name]:
                used[holder].add(names[name])
        return names

    def parameter(self, subject: str) -> str:
        name, place = subject.split()
        return name if name in self._kept_parameters else self._parameters[int(place)]

    def attribute(self, name: str) -> str:
        return self._attributes.get(name, name)

    def globals(
        self,
        symbols: Sequence[str],
        wanted: Mapping[str, str],
        reserved: Iterable[str],
        bound: Collection[str],
    ) -> dict[str, str]:
        """Names for one chunk's globals: those `wanted` where nothing would hide them.

        The least read `symbols` come first. The table also holds the names that are `bound`.
        """
        names: dict[str, str] = {}
        used = set(reserved)
        for symbol, name in wanted.items():
            if name not in used and name not in self._parameters:
                names[symbol] = name
                used.add(name)
        rest = set(symbols) - set(names)
        fixed = {*names.values(), *bound, *_MODULES_OWN}
        tables = [Table(len(fixed) + len(rest), fixed)] if len(rest) > _FEW_GLOBALS else []
        # In a class's body, an attribute would hide a global of the same name.
        in_classes = rest & self._words.read_in_class
        for table in tables:
            seldom = [symbol for symbol in symbols if symbol in rest and symbol not in in_classes]
            names |= self._overflow(seldom, len(rest), table, set(names.values()))
            rest -= set(names)
        attributes = {*self._attributes.values(), *self._words.attributes}
        for group, hiding in ((in_classes, attributes), (rest - in_classes, set())):
            used = {*names.values(), *hiding}
            for symbol in sorted(group):
                for table in tables:
                    self._make_room(table, used)
                names[symbol] = self._free_name(symbol, used, tables)
                used.add(names[symbol])
        return names

    def _overflow(
        self, symbols: list[str], count: int, table: Table, used: Container[str]
    ) -> dict[str, str]:
        """Names for the first `symbols`, until each of the rest of `count` can have its own slot.

        These have the highest hashes, so they spill past the others without displacing any.
        """
        names: dict[str, str] = {}
        free = (name for name in self._pool + self._spare if name not in used)
        for symbol, name in zip(symbols, sorted(free, key=name_hash, reverse=True), strict=False):
            if table.room() >= count - len(names):
                break
            names[symbol] = name
            table.add(name)
            if name in self._spare:
                self._spare.remove(name)
                insort(self._pool, name, key=_rank)
        return names

    def _make_room(self, table: Table, used: Container[str]) -> None:
        """Adds to the pool, if none of its names would have a slot of its own."""
        if not any(name not in used and table.has_room_for(name) for name in self._pool):
            for name in islice(filter(table.has_room_for, self._spare), 1):
                self._spare.remove(name)
                insort(self._pool, name, key=_rank)

    def _draw(self, least: int, step: int) -> list[str]:
        return list(islice(self._unused, -(-least // step) * step))

    def _free_name(self, subject: str, used: Container[str], tables: list[Table]) -> str:
        """A name that `tables` find soon, which is added to them.

        It depends on the subject's own name, so that it outlasts edits elsewhere.
        """
        start = bisect(self._pool, _rank(subject), key=_rank)
        free = [name for name in self._pool[start:] + self._pool[:start] if name not in used]
        if not free:
            free = self._draw(1, 1)
            insort(self._pool, free[0], key=_rank)
        at_once = (name for name in free if all(table.has_room_for(name) for table in tables))
        name = next(at_once, "") or min(free, key=lambda n: sum(t.misses(n) for t in tables))
        for table in tables:
            table.add(name)
        return name


def _rank(name: str) -> int:
    return crc32(name.encode())


def _cost(name: str) -> tuple[bool, int, str]:
    return name not in BUILT_IN_NAMES, len(name), name


def _short_names() -> Iterator[str]:
    # The firmware also makes a name of each letter that a loop or an index takes from a string.
    yield from ascii_letters
    # A capital and a small letter or digit: no keyword, and no attribute of a firmware class.
    for length in count(1):
        for first, *rest in product(ascii_uppercase, *[ascii_lowercase + digits] * length):
            yield first + "".join(rest)
