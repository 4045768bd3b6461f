"""Writes each chunk's Python: its imports, then its modules with the marks filled in."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from sim.build.chunks import group_modules
from sim.build.inlining import PURE_BUILTINS
from sim.build.model import (
    BUILTIN,
    GLOBAL,
    LAZY_IMPORT,
    MARK,
    PARAMETER,
    PRIVATE,
    Global,
    LazyImport,
    Module,
    Number,
    Statement,
    is_outside,
    refusal,
)
from sim.build.modules import Modules, needed_statements, public_names
from sim.build.names import Names, merged

# A line of Python, and the path and line of its source.
Line = tuple[str, str, int]
_EVERY_CHUNK_HAS = "_"
# Without a constant object, the firmware may keep whatever lies after the module's table.
_CONSTANT_OBJECT = f"{_EVERY_CHUNK_HAS} = b'.'"


class Linker:
    def __init__(self, modules: Modules, entries: Sequence[str]) -> None:
        self._modules = modules
        self._needed = needed_statements(modules, entries)
        self.chunks = group_modules(modules, self._needed, entries)
        self._homes = {name: chunk for chunk, names in self.chunks.items() for name in names}
        self._public = {entry: public_names(modules[entry]) for entry in entries}
        self._subjects = {chunk: self._marks_in(chunk) for chunk in self.chunks}
        words = merged(modules[name].words for name in self._needed)
        for entry in entries:
            # Outside code may pass them by keyword.
            words.keywords |= modules[entry].words.hiding
        self._names = Names(
            words,
            {
                kind: {subject for found in self._subjects.values() for subject in found[kind]}
                for kind in (PARAMETER, PRIVATE)
            },
            [found[GLOBAL] for found in self._subjects.values()],
            [name for names in self._public.values() for name in names],
        )
        self._globals = {chunk: self._name_globals(chunk) for chunk in self.chunks}

    def lines(self, chunk: str) -> Iterator[Line]:
        last = self._modules[self.chunks[chunk][-1]]
        names = self._globals[chunk]
        yield _CONSTANT_OBJECT, last.path, 1
        # A builtin is found only after a miss among the globals, which is slow in a full table.
        for name in sorted(self._subjects[chunk][BUILTIN].intersection(PURE_BUILTINS)):
            yield f"{name} = {name}", last.path, 1
        foreign = {names[s]: s for s in sorted(names) if self._home(s) != chunk}
        for local, symbol in foreign.items():
            if is_outside(symbol):
                yield f"{symbol} as {local}", *self._place_of_import(symbol, chunk)
        loads = self._chunks_of(
            other for name in self.chunks[chunk] for other in self._modules[name].imports
        )
        ours = {local: symbol for local, symbol in foreign.items() if not is_outside(symbol)}
        for text in self._imports([other for other in loads if other != chunk], ours):
            yield text, last.path, 1
        for name in self.chunks[chunk]:
            for statement in self._needed[name]:
                yield from self._filled_in(statement, self._modules[name], names)
        for name, meaning in self._public.get(chunk, {}).items():
            value = meaning.text if isinstance(meaning, Number) else names[meaning.symbol]
            if value != name:
                yield f"{name} = {value}", last.path, 1

    def _home(self, symbol: str) -> str | None:
        return None if is_outside(symbol) else self._homes[symbol.partition(":")[0]]

    def _marks_in(self, chunk: str) -> dict[str, set[str]]:
        subjects = defaultdict(set)
        for name in self.chunks[chunk]:
            for statement in self._needed[name]:
                for kind, subject in set(MARK.findall(statement.text)):
                    subjects[kind].add(subject)
        public = self._public.get(chunk, {}).values()
        subjects[GLOBAL].update(found.symbol for found in public if isinstance(found, Global))
        return subjects

    def _name_globals(self, chunk: str) -> dict[str, str]:
        symbols, builtins = self._subjects[chunk][GLOBAL], self._subjects[chunk][BUILTIN]
        words = merged(self._modules[name].words for name in self.chunks[chunk])
        public = self._public.get(chunk, {})
        for name in sorted(builtins.intersection(public)):
            cause = f"an entry's {name} would hide the builtin from the modules that it imports"
            raise refusal(self._modules[chunk].path, 1, cause)
        # A fault shows an exception's name, and an outside name is in the firmware's table anyway.
        wanted = {
            symbol: name
            for symbol in sorted(symbols)
            if is_outside(symbol) or symbol in words.exceptions
            if (name := re.split("[:. ]", symbol)[-1]) not in public
        }
        wanted |= {found.symbol: name for name, found in public.items() if type(found) is Global}
        return self._names.globals(symbols, wanted, {_EVERY_CHUNK_HAS, *builtins, *words.hiding})

    def _place_of_import(self, symbol: str, chunk: str) -> tuple[str, int]:
        candidates = (self._modules[name] for name in [*self.chunks[chunk], *self._needed])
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
            home = self._homes[symbol.partition(":")[0]]
            aliases.setdefault(home, []).append(f"{self._globals[home][symbol]} as {local}")
        for chunk, names in aliases.items():
            yield f"from {chunk} import {', '.join(names or [_EVERY_CHUNK_HAS])}"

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

    def _filled_in(self, statement: Statement, module: Module, names: dict[str, str]) -> list[Line]:
        spellers: dict[str, Callable[[str], str]] = {
            GLOBAL: names.__getitem__,
            BUILTIN: str,
            PRIVATE: self._names.private,
            PARAMETER: self._names.parameter,
            LAZY_IMPORT: lambda at: self._lazy_import(module, statement.lazy_imports[int(at)]),
        }
        text = MARK.sub(lambda found: spellers[found[1]](found[2]), statement.text)
        numbered = zip(text.split("\n"), statement.source_lines, strict=True)
        return [(line, module.path, number) for line, number in numbered]
