"""Chooses short names: few distinct ones, each with a slot of its own in its hash table."""

import builtins
import keyword
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, count, islice
from string import ascii_letters
from zlib import crc32

from sim.compiler.analysis.attributes import Attributes
from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.outside import DUCK_TYPED_NAMES
from sim.compiler.back.firmware_names import BUILT_IN_NAMES
from sim.compiler.back.hash_tables import Table, name_hash
from sim.compiler.program import Chunk, Program

# The board's compiler treats `const` as its own.
_UNUSABLE = {*dir(builtins), *keyword.kwlist, *DUCK_TYPED_NAMES, "const"}
_MODULES_OWN = ("__name__", "__file__")
# How many names are tried for an attribute that none gives a slot of its own.
_SECOND_BEST_TRIES = 40


def _is_usable(name: str) -> bool:
    return name[0].isalpha() and name not in _UNUSABLE


class Pool:
    """The names to choose from, the best first. The firmware's own cost nothing."""

    def __init__(self, barred: Collection[str]) -> None:
        self._barred = barred
        built_in = sorted(filter(_is_usable, BUILT_IN_NAMES), key=lambda name: (len(name), name))
        self.names: list[str] = []
        self.prefer([*built_in, *ascii_letters])

    def prefer(self, names: Iterable[str]) -> None:
        usable = (name for name in names if _is_usable(name) and name not in self._barred)
        self.names = list(dict.fromkeys([*usable, *self.names]))

    def __iter__(self) -> Iterator[str]:
        made_up = (f"n{number}" for number in count())
        return chain(self.names, (name for name in made_up if name not in self._barred))

    def first(self, count: int) -> list[str]:
        return list(islice(dict.fromkeys(islice(self, 2 * count)), count))


def name_attributes(facts: Facts, uses: Counter[str], pool: Pool) -> dict[str, str]:
    """The short name of each attribute that can have one. Those that never meet can share it."""
    attributes = Attributes(facts)
    shapes = attributes.shapes()
    kept = attributes.kept_names(shapes)
    holders: dict[str, list[Class]] = defaultdict(list)
    for of, shape in shapes.items():
        for name in shape - kept:
            holders[name].append(of)
    # A name that stays is in the firmware's table anyway.
    pool.prefer(name for name, times in uses.most_common() if name not in holders and times > 8)
    taken = {of: shape & kept for of, shape in shapes.items()}
    tables = {of: Table(len(own), own & kept) for of, own in attributes.fields.items()}
    names = {}
    for name in sorted(holders.keys() & uses.keys(), key=lambda name: (-uses[name], name)):
        barred = set().union(*(taken[of] for of in holders[name]))
        homes = [tables[of] for of in holders[name] if name in attributes.fields.get(of, ())]
        free = [one for one in pool.names if one not in barred]
        best = next((one for one in free if all(table.has_room_for(one) for table in homes)), "")
        tries = islice((one for one in pool if one not in barred), _SECOND_BEST_TRIES)
        names[name] = best or min(tries, key=lambda one: sum(table.misses(one) for table in homes))
        for table in homes:
            table.add(names[name])
        for of in holders[name]:
            taken[of].add(names[name])
    by_use: Counter[str] = Counter()
    for name, times in uses.items():
        by_use[names.get(name, name)] += times
    pool.prefer(name for name, _ in by_use.most_common() if name in pool.names)
    return names


def name_globals(
    uses: Counter[str],
    attributes: Counter[str],
    spelled: Collection[str],
    barred: set[str],
    hidden: Mapping[str, set[str]],
    at_home: Mapping[str, str],
    pool: Pool,
) -> dict[str, str]:
    """Names for one chunk's globals, which are best those of its most used `attributes`.

    The chunk also has the `spelled` globals. No global may have a name that is `barred`, or
    `hidden` from it. An imported one is best called as it is `at_home`.
    """
    table = Table(len(uses) + len(spelled) + len(_MODULES_OWN), {*spelled, *_MODULES_OWN})
    usable = set(pool.names)
    liked = [name for name, _ in attributes.most_common() if name in usable]
    candidates = chain(liked, islice(pool, len(pool.names) + len(uses) + len(barred)))
    free = dict.fromkeys(name for name in candidates if name not in barred)
    symbols = [symbol for symbol, _ in uses.most_common()]
    names = {}

    def give(symbol: str, choices: Iterable[str]) -> bool:
        name = next((one for one in choices if one not in hidden.get(symbol, ())), "")
        if name:
            names[symbol] = name
            table.add(name)
            del free[name]
        return bool(name)

    # A hash is one byte. In a larger table, the least used spill past the last slot it can pick.
    real = [name for name in free if name in usable]
    while len(symbols) > 255 - len(spelled) and table.room(map(name_hash, real)) < len(symbols):
        give(symbols.pop(), sorted(free, key=lambda name: (name not in usable, -name_hash(name))))
    for symbol in symbols:
        own = [at_home[symbol]] if at_home.get(symbol) in free and uses[symbol] <= 2 else []
        choices = chain(own, free)
        if not give(symbol, (one for one in choices if one in usable and table.has_room_for(one))):
            give(symbol, free)
    return names


def chunk_names(program: Program) -> dict[Chunk, str]:
    """An entry keeps its name. The others take the firmware's capitals, which no module has."""
    pins = sorted(name for name in BUILT_IN_NAMES if name.isupper() and name.isalnum() and name[1:])
    pins = [name for name in pins if len(name) <= 4]
    names: dict[Chunk, str] = {}
    for chunk in program.chunks:
        # The search starts from the label, so that a file keeps its name from build to build.
        start = crc32(chunk.label.encode()) % len(pins)
        choices = chain(pins[start:], pins[:start], (f"M{number}" for number in count()))
        taken = {name.upper() for name in [*names.values(), *program.exports]}
        names[chunk] = chunk.label if chunk.is_entry else next(n for n in choices if n not in taken)
    return names
