"""Writes each chunk's Python: its imports, then its modules with the marks filled in."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from sim.build.attributes import fields_by_class, own_attributes
from sim.build.chunks import group_modules
from sim.build.copies import copy_to_users
from sim.build.flatten import flattened
from sim.build.inlining import PURE_BUILTINS
from sim.build.joining import joined
from sim.build.leftovers import without_leftovers
from sim.build.model import (
    ATTRIBUTE,
    BUILTIN,
    EVERY_CHUNK_HAS,
    FETCH,
    FETCHED,
    GLOBAL,
    IN_TWIN,
    KEYWORD,
    LAZY_IMPORT,
    MARK,
    PARAMETER,
    Global,
    LazyImport,
    Module,
    Number,
    Statement,
    is_outside,
    marked,
    refusal,
)
from sim.build.modules import Modules, needed_statements, public_names
from sim.build.names import Names, merged
from sim.build.twins import split_off_twins

# A line of Python, and the path and line of its source.
Line = tuple[str, str, int]
# Without a constant object, the firmware may keep whatever lies after the module's table.
_CONSTANT_OBJECT = f"{EVERY_CHUNK_HAS} = b'.'"
# A chunk's first 128 names take one byte at each use, and the rest two. Three are spoken for.
_CHEAP_NAMES = 125
_BOUND_BUILTINS = (*PURE_BUILTINS, "next")
_NO_SOURCE = "build"


class Linker:
    def __init__(self, modules: Modules, entries: Sequence[str]) -> None:
        self._modules = modules
        self._needed = needed_statements(modules, entries)
        self._members = group_modules(modules, self._needed, entries)
        self._homes = {name: chunk for chunk, names in self._members.items() for name in names}
        self._public = {entry: public_names(modules[entry]) for entry in entries}
        program = [modules[name] for name in self._needed]
        words = merged(module.words for module in program)
        holders = own_attributes(program, [modules[entry] for entry in entries], words)
        chunks = {
            chunk: [statement for name in names for statement in self._needed[name]]
            for chunk, names in self._members.items()
        }
        exported, guests = self._exported(), self._guests(entries)
        self.chunks = flattened(chunks, program, entries, guests, holders, exported)
        self._moved = split_off_twins(self.chunks, entries[0], guests, program, exported, holders)
        self._moved |= copy_to_users(self.chunks, entries[0], exported)
        self.chunks = without_leftovers(self.chunks, exported)
        self._subjects = {chunk: self._marks_in(chunk) for chunk in self.chunks}
        for entry in entries:
            # Outside code may pass them by keyword.
            words.keywords |= modules[entry].words.hiding
        self._names = Names(
            words,
            [subject for found in self._subjects.values() for subject in found[PARAMETER]],
            holders,
            fields_by_class(program),
            [name for names in self._public.values() for name in names],
            self._subjects[entries[0]][ATTRIBUTE],
        )
        # The resident chunk first, so that the others can share its names.
        in_order = dict.fromkeys([entries[0], *self.chunks])
        self._globals = {chunk: self._name_globals(chunk) for chunk in in_order}

    def lines(self, chunk: str) -> Iterator[Line]:
        last = self._modules_in(chunk)[-1]
        names = self._globals[chunk]
        uses: Counter[str] = Counter()
        body = [
            line for found in self.chunks[chunk] for line in self._filled_in(found, names, uses)
        ]
        yield _CONSTANT_OBJECT, last.path, 1
        if len(uses) > _CHEAP_NAMES // 2:
            # Names are numbered as they first appear. This never runs, and is freed after loading.
            chain = ".".join(name for name, _ in uses.most_common(_CHEAP_NAMES))
            yield f"if not {EVERY_CHUNK_HAS}: {EVERY_CHUNK_HAS}.{chain}", last.path, 1
        # A builtin is found only after a miss among the globals, which is slow in a full table.
        for name in sorted(self._subjects[chunk][BUILTIN].intersection(_BOUND_BUILTINS)):
            yield f"{name} = {name}", last.path, 1
        foreign = {names[s]: s for s in sorted(names) if self._home(s) != chunk}
        for local, symbol in foreign.items():
            if is_outside(symbol):
                yield f"{symbol} as {local}", *self._place_of_import(symbol, chunk)
        loads = self._chunks_of(
            other for name in self._members.get(chunk, ()) for other in self._modules[name].imports
        )
        ours = {local: symbol for local, symbol in foreign.items() if not is_outside(symbol)}
        for text in self._imports([other for other in loads if other != chunk], ours):
            yield text, last.path, 1
        yield from body
        for name, meaning in self._public.get(chunk, {}).items():
            value = meaning.text if isinstance(meaning, Number) else names[meaning.symbol]
            if value != name:
                yield f"{name} = {value}", last.path, 1

    def _exported(self) -> set[str]:
        """The symbols that an import in a function, or outside code, asks for."""
        imports = list(self._public.values())
        for name, statements in self._needed.items():
            for lazy in (lazy for statement in statements for lazy in statement.lazy_imports):
                imports.append(self._modules.lazily_imported(self._modules[name], lazy))
        return {m.symbol for found in imports for m in found.values() if isinstance(m, Global)}

    def _guests(self, entries: Sequence[str]) -> set[str]:
        """The chunks that load only once the first entry's has."""
        early = set(self._modules.in_import_order(entries[:1]))
        for entry in entries[1:]:
            reached = set(self._modules.in_import_order([entry]))
            if entries[0] in (self._homes.get(name) for name in reached):
                continue
            while more := {name for found in reached for name in self._lazy(found)} - reached:
                reached.update(self._modules.in_import_order(more))
            early |= reached
        return set(self._members) - {self._homes.get(name) for name in early}

    def _lazy(self, module: str) -> list[str]:
        return [lazy.module for found in self._needed[module] for lazy in found.lazy_imports]

    def _modules_in(self, chunk: str) -> list[Module]:
        names = self._members.get(chunk) or [found.module for found in self.chunks[chunk]]
        return [self._modules[name] for name in dict.fromkeys(names) if name]

    def _home(self, symbol: str) -> str:
        if is_outside(symbol):
            return ""
        return self._moved.get(symbol) or self._homes[symbol.partition(":")[0]]

    def _marks_in(self, chunk: str) -> dict[str, set[str]]:
        subjects = defaultdict(set)
        for kind, subject in set(MARK.findall("".join(s.text for s in self.chunks[chunk]))):
            subjects[kind].add(subject)
        public = self._public.get(chunk, {}).values()
        subjects[GLOBAL].update(found.symbol for found in public if isinstance(found, Global))
        return subjects

    def _name_globals(self, chunk: str) -> dict[str, str]:
        symbols, builtins = self._subjects[chunk][GLOBAL], self._subjects[chunk][BUILTIN]
        words = merged(module.words for module in self._modules_in(chunk))
        public = self._public.get(chunk, {})
        for name in sorted(builtins.intersection(public)):
            cause = f"an entry's {name} would hide the builtin from the modules that it imports"
            raise refusal(self._modules[chunk].path, 1, cause)
        # A fault shows an exception's name.
        wanted = {
            symbol: name
            for symbol in sorted(symbols & words.exceptions)
            if (name := symbol.partition(":")[2]) not in public
        }
        wanted |= {found.symbol: name for name, found in public.items() if type(found) is Global}
        bound = {EVERY_CHUNK_HAS, *builtins.intersection(_BOUND_BUILTINS)}
        lines = (line for statement in self.chunks[chunk] for line in statement.text.split("\n"))
        reads = Counter(s for line in lines if line.startswith(" ") for s in marked(GLOBAL, line))
        by_reads = sorted(symbols, key=lambda symbol: (reads[symbol], symbol))
        return self._names.globals(by_reads, wanted, {*bound, *builtins, *words.hiding}, bound)

    def _place_of_import(self, symbol: str, chunk: str) -> tuple[str, int]:
        candidates = [*self._modules_in(chunk), *(self._modules[name] for name in self._needed)]
        module = next(found for found in candidates if symbol in found.outside_import_lines)
        return module.path, module.outside_import_lines[symbol]

    def _chunks_of(self, names: Iterable[str]) -> list[str]:
        """The chunks to load for these modules. One that is in none stands for its imports."""
        chunks: dict[str, None] = {}
        seen: set[str] = set()

        def add(names: Iterable[str]) -> None:
            for name in names:
                if name in self._homes:
                    chunks[self._homes[name]] = None
                elif name not in seen:
                    seen.add(name)
                    add(self._modules[name].imports)

        add(names)
        return list(chunks)

    def _imports(self, chunks: list[str], symbols_by_local: dict[str, str]) -> Iterator[str]:
        """Statements that load `chunks`, and fetch symbols from wherever they are."""
        aliases: dict[str, list[str]] = {chunk: [] for chunk in chunks}
        for local, symbol in symbols_by_local.items():
            home = self._home(symbol)
            aliases.setdefault(home, []).append(f"{self._globals[home][symbol]} as {local}")
        for chunk, names in aliases.items():
            yield f"from {chunk} import {', '.join(names or [EVERY_CHUNK_HAS])}"

    def _lazy_import(self, module: Module, lazy: LazyImport) -> str:
        steps, symbols = [], {}
        for local, meaning in self._modules.lazily_imported(module, lazy).items():
            if isinstance(meaning, Number):
                steps.append(f"{local} = {meaning.text}")
            elif is_outside(meaning.symbol):
                steps.append(f"{meaning.symbol} as {local}")
            else:
                symbols[local] = meaning.symbol
        steps += self._imports(self._chunks_of([lazy.module]), symbols)
        return "; ".join(steps or ["pass"])

    def _filled_in(
        self, statement: Statement, names: dict[str, str], uses: Counter[str]
    ) -> list[Line]:
        """Also counts the `uses` of each name that the compiled code will hold."""
        module = self._modules[statement.module]
        spellers: dict[str, Callable[[str], str]] = {
            GLOBAL: names.__getitem__,
            BUILTIN: str,
            ATTRIBUTE: self._names.attribute,
            PARAMETER: self._names.parameter,
            KEYWORD: self._names.keyword,
            LAZY_IMPORT: lambda at: self._lazy_import(module, statement.lazy_imports[int(at)]),
            IN_TWIN: lambda symbol: self._globals[self._home(symbol)][symbol],
            FETCH: lambda symbol: next(self._imports([], {FETCHED: symbol})),
        }
        parameters = set()

        def spell(found: re.Match[str]) -> str:
            text = spellers[found[1]](found[2])
            if found[1] in (GLOBAL, BUILTIN, ATTRIBUTE):
                uses[text] += 1
            elif found[1] == PARAMETER and text not in parameters:
                parameters.add(text)
                uses[text] += statement.text.count("def ")
            return text

        text, places = joined(statement.text, statement.source_lines)
        numbered = zip(MARK.sub(spell, text).split("\n"), places, strict=True)
        return [(line, self._modules[name].path or _NO_SOURCE, at) for line, (name, at) in numbered]
