"""The program's modules: translated when asked for, and cut down to what the board needs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sim.build.model import (
    Global,
    LazyImport,
    Meaning,
    Module,
    Number,
    Statement,
    lineage,
    refusal,
)
from sim.build.scopes import member
from sim.build.translate import translate
from sim.errors import UserError


@dataclass
class _Translated:
    module: Module
    source: bytes
    program: frozenset[str]
    consulted: dict[tuple[str, int], dict[str, Meaning]]


# The last translation of each path, good for as long as all that went into it is the same.
_translated: dict[str, _Translated] = {}


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Modules:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self._paths = {module_name(path): path for path in sorted(sources) if path.endswith(".py")}
        self.names = frozenset(package for name in self._paths for package in lineage(name))
        self._done: dict[str, Module] = {}
        self._importing: list[str] = []

    def __getitem__(self, name: str) -> Module:
        if name not in self._done:
            self._importing.append(name)
            self._done[name] = self._translate(name)
            self._importing.pop()
        return self._done[name]

    def _translate(self, name: str) -> Module:
        if name not in self._paths:
            return Module(name, name)
        path = self._paths[name]
        source = self._sources[path]
        consulted: dict[tuple[str, int], dict[str, Meaning]] = {}

        def neighbours(other: str, line: int) -> dict[str, Meaning]:
            if other in self._importing:
                cycle = [*self._importing[self._importing.index(other) :], other]
                raise refusal(path, line, f"these imports form a cycle: {' -> '.join(cycle)}")
            return consulted.setdefault((other, line), self[other].meanings)

        last = _translated.get(path)
        if (
            last
            and (last.source, last.program) == (source, self.names)
            and all(neighbours(*asked) == answer for asked, answer in last.consulted.items())
        ):
            return last.module
        module = translate(name, path, source, self.names, neighbours)
        _translated[path] = _Translated(module, source, self.names, consulted)
        return module

    def in_import_order(self, roots: Iterable[str]) -> list[str]:
        """The modules that importing `roots` runs, in the order in which they finish."""
        started: set[str] = set()
        finished: list[str] = []

        def run(names: Iterable[str]) -> None:
            for name in names:
                if name not in started:
                    started.add(name)
                    run(self[name].imports)
                    finished.append(name)

        run(package for root in roots for package in lineage(root))
        return finished

    def lazily_imported(self, importer: Module, lazy: LazyImport) -> dict[str, Global | Number]:
        """What an import inside a function gives to each local."""
        result = {}
        for local, name in lazy.names_by_local.items():
            found = member(self[lazy.module].meanings, lazy.module, name, importer.path, lazy.line)
            if not isinstance(found, Global | Number):
                cause = f"{name} in {lazy.module} is a module or a type, and not a value"
                raise refusal(importer.path, lazy.line, cause)
            result[local] = found
        return result


def public_names(module: Module) -> dict[str, Global | Number]:
    """The names that outside code can take from an entry."""
    return {
        name: meaning
        for name, meaning in module.meanings.items()
        if not name.startswith("_")
        and name != "TYPE_CHECKING"
        and (isinstance(meaning, Number) or isinstance(meaning, Global) and ":" in meaning.symbol)
    }


def needed_statements(modules: Modules, entries: Sequence[str]) -> dict[str, list[Statement]]:
    """For each module that can be loaded, the statements that act or that something uses."""
    definers: dict[str, list[tuple[Module, Statement]]] = defaultdict(list)
    loaded: set[str] = set()
    needed: set[int] = set()
    waiting: list[tuple[Module, Statement]] = []

    def load(root: str) -> None:
        for name in [] if root in loaded else modules.in_import_order([root]):
            if name not in loaded:
                loaded.add(name)
                for statement in modules[name].statements:
                    for symbol in statement.defines:
                        definers[symbol].append((modules[name], statement))
                    if not statement.droppable:
                        waiting.append((modules[name], statement))

    def use(meanings: Iterable[Meaning]) -> None:
        for meaning in meanings:
            if isinstance(meaning, Global):
                waiting.extend(definers.pop(meaning.symbol, ()))

    for entry in entries:
        if entry not in modules.names:
            raise UserError(f"there is no module {entry} to build")
        load(entry)
        use(public_names(modules[entry]).values())
    while waiting:
        module, statement = waiting.pop()
        if statement.refusal:
            raise UserError(statement.refusal)
        if id(statement) not in needed:
            needed.add(id(statement))
            use(map(Global, statement.uses))
            for lazy in statement.lazy_imports:
                load(lazy.module)
                use(modules.lazily_imported(module, lazy).values())
    return {
        name: [statement for statement in modules[name].statements if id(statement) in needed]
        for name in sorted(loaded)
    }
