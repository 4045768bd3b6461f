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
from sim.build.foreign import foreign_names
from sim.build.model import Words
from sim.build.tables import Table, name_hash

# The pool grows in steps, so that a new name moves few others.
_POOL_STEP = 32
_PARAMETER_STEP = 16
# With no more, a search is short, and names that do not depend on the table are steadier.
_FEW_GLOBALS = 12
_MODULES_OWN = {"__name__", "__file__"}
# Those that the build may use, the shortest first.
_BUILT_IN = sorted(
    (name for name in BUILT_IN_NAMES if name[0].isalpha() and not hasattr(builtins, name)),
    key=lambda name: (len(name), name),
)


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
        self._kept_parameters |= words.own_keywords & (foreign_names() | BUILT_IN_NAMES)
        if words.gathering:
            self._kept_parameters |= words.own_keywords
        places = [int(subject.split()[1]) for subject in parameters]
        taken = words.attributes | words.hiding | self._kept_parameters | set(entry_names)
        self._unused = (name for name in _short_names() if name not in taken)
        self._pool: list[str] = []
        sizes = Counter(holder for classes in holders.values() for holder in classes)
        self._pool = self._draw(max(sizes.values(), default=1), _POOL_STEP)
        self._pool.sort(key=_rank)
        self._parameters = self._draw(max(places, default=0) + 1, _PARAMETER_STEP)
        keywords = sorted(words.own_keywords - self._kept_parameters)
        self._keywords = dict(zip(keywords, self._draw(len(keywords), _POOL_STEP), strict=False))
        drawn = {*self._parameters, *self._keywords.values()}
        self._spare = _without(_BUILT_IN, {*taken, *drawn, *self._pool})
        self._attributes = self._name_attributes(holders, fields)
        # The firmware has to hold these anyway, so a global can have one for nothing.
        barred = {*self._kept_parameters, *entry_names, *dir(builtins), *_MODULES_OWN}
        self._pool += sorted(set(resident_attributes) - set(holders) - barred)
        self._spare = _without(_BUILT_IN, {*barred, *drawn, *self._pool})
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
        if name in self._kept_parameters or name in self._keywords:
            return self.keyword(name)
        return self._parameters[int(place)]

    def keyword(self, name: str) -> str:
        return self._keywords.get(name, name)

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
            if name not in {*used, *self._parameters, *self._keywords.values()}:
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
        free = [name for name in self._pool + self._spare if name not in used]
        hashes = set(map(name_hash, free))
        for symbol, name in zip(symbols, sorted(free, key=name_hash, reverse=True), strict=False):
            if table.room(hashes) >= count - len(names):
                break
            names[symbol] = name
            table.add(name)
            self._take(name)
        return names

    def _take(self, name: str) -> None:
        """Into the pool, which is tried first, so that the chunks share their names."""
        if name in self._spare:
            self._spare.remove(name)
        if name not in self._pool:
            insort(self._pool, name, key=_rank)

    def _draw(self, least: int, step: int) -> list[str]:
        fresh = (name for name in self._unused if name not in self._pool)
        return list(islice(fresh, -(-least // step) * step))

    def _free_name(self, subject: str, used: Container[str], tables: list[Table]) -> str:
        """A name that `tables` find soon, which is added to them.

        It depends on the subject's own name, so that it outlasts edits elsewhere.
        """
        start = bisect(self._pool, _rank(subject), key=_rank)
        free = _without(self._pool[start:] + self._pool[:start], used) + self._spare
        free = free or self._draw(1, 1)
        at_once = (name for name in free if all(table.has_room_for(name) for table in tables))
        name = next(at_once, "") or min(free, key=lambda n: sum(t.misses(n) for t in tables))
        self._take(name)
        for table in tables:
            table.add(name)
        return name


def _without(names: Iterable[str], unwanted: Container[str]) -> list[str]:
    return [name for name in names if name not in unwanted]


def _rank(name: str) -> int:
    return crc32(name.encode())


def _short_names() -> Iterator[str]:
    # The firmware also makes a name of each letter that a loop or an index takes from a string.
    yield from ascii_letters
    yield from (name for name in _BUILT_IN if len(name) > 1)
    # A capital and a small letter or digit: no keyword, and no attribute of a firmware class.
    for length in count(1):
        for first, *rest in product(ascii_uppercase, *[ascii_lowercase + digits] * length):
            if (name := first + "".join(rest)) not in BUILT_IN_NAMES:
                yield name
