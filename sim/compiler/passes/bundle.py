"""Groups modules into chunks, each of which becomes one file with one table of globals.

What the first entry imports is one chunk, and so is what a function with a `chunk` directive
imports. Of the other modules, those that the same imports lead to share a chunk.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sim.compiler.analysis.facts import Facts
from sim.compiler.front.directives import CHUNK
from sim.compiler.program import Chunk, Directive, Program, Statement
from sim.compiler.symbols import source_name
from sim.compiler.trees import defined_by
from sim.errors import UserError


@dataclass(eq=False)
class _Root:
    """Modules that are imported at one time: an entry, or what a function imports."""

    modules: list[str]
    # For a function with a directive: its symbol, and the root that is loaded before it.
    declared_by: str = ""
    after: "_Root | None" = None


def run(program: Program, facts: Facts) -> None:
    lazy = _lazy_roots(program, facts)
    entries = {name: _Root([name]) for name in [*program.entries, *program.extensions]}
    roots = _with_lazy_roots(program, list(entries.values()), lazy)
    loaded_by = {root: set(program.imported_by(root.modules)) for root in roots}
    first = roots[0]
    # The other entries load without the first, so not even their functions may need its chunk.
    alone = {
        entries[name]: set().union(
            *map(loaded_by.__getitem__, _with_lazy_roots(program, [entries[name]], lazy))
        )
        for name in program.entries[1:]
    }
    chunks: dict[frozenset[_Root], Chunk] = {}
    for name in program.imported_by(module for root in roots for module in root.modules):
        owners = _owners([root for root in roots if name in loaded_by[root]], first)
        key = frozenset([*owners, *(root for root in alone if name in alone[root])])
        chunk = program.homes[name] = chunks.setdefault(key, Chunk(name))
        chunk.is_lasting = any(root is first or root.declared_by for root in owners)
        if name in entries and chunk.is_entry:
            raise UserError(f"the entries {chunk.label} and {name} must not import each other")
        if not chunk.is_entry:
            chunk.label, chunk.is_entry = name, name in entries
    program.chunks = list(chunks.values())
    program.remove(one for one in program.statements if one.module.name not in program.homes)
    for statement in program.statements:
        statement.chunk = program.homes[statement.module.name]
    early = loaded_by[first].union(*alone.values())
    _find_what_each_sees(program, early, loaded_by[first])
    _keep_order_of_effects(program, facts, roots, early)


def _lazy_roots(program: Program, facts: Facts) -> dict[str, list[_Root]]:
    """For each module, what its functions import."""
    lazy: dict[str, list[_Root]] = defaultdict(list)
    plain: dict[str, _Root] = {}
    usage = facts.usage()
    declared: dict[str, _Root] = {}
    directives: dict[_Root, Directive] = {}
    for statement in program.statements:
        if directive := program.directive(statement.node, CHUNK):
            modules = [fetch.module for user, fetch in usage.fetches if user is statement]
            if not modules:
                raise program.refusal(
                    directive, "this function imports nothing. Remove the directive"
                )
            symbol = defined_by(statement.node)
            declared[symbol] = _Root(modules, symbol)
            directives[declared[symbol]] = directive
            lazy[statement.module.name].append(declared[symbol])
    for root, directive in directives.items():
        if directive.argument:
            root.after = _root_named(program, directive, declared.values())
            if root in _before(root):
                raise program.refusal(directive, "this chunk would come after itself")
    for statement, fetch in usage.fetches:
        if defined_by(statement.node) not in declared:
            lazy[statement.module.name].append(
                plain.setdefault(fetch.module, _Root([fetch.module]))
            )
    return lazy


def _root_named(program: Program, directive: Directive, declared: Iterable[_Root]) -> _Root:
    name = directive.argument
    found = [root for root in declared if source_name(root.declared_by) == name]
    if len(found) != 1:
        count = "more than one" if found else "no"
        raise program.refusal(directive, f"{count} function {name} has a `chunk` directive")
    return found[0]


def _with_lazy_roots(
    program: Program, roots: list[_Root], lazy: dict[str, list[_Root]]
) -> list[_Root]:
    roots = list(roots)
    for root in roots:
        found = (one for name in program.imported_by(root.modules) for one in lazy[name])
        roots += [one for one in dict.fromkeys(found) if one not in roots]
    return roots


def _owners(users: list[_Root], first: _Root) -> list[_Root]:
    """Of the roots that load a module, those that decide its chunk."""
    if first in users:
        return [first]
    declared = [root for root in users if root.declared_by]
    return [root for root in declared if not any(one in declared for one in _before(root))] or users


def _before(root: _Root) -> Iterator[_Root]:
    while root.after:
        root = root.after
        yield root


def _find_what_each_sees(program: Program, early: set[str], resident: set[str]) -> None:
    """Also sorts the chunks, so that each comes after those that it sees."""
    for chunk in program.chunks:
        own = [name for name, home in program.homes.items() if home is chunk]
        loaded = [*program.imported_by(own), *(() if own[0] in early else resident)]
        chunk.sees = {program.homes[name] for name in loaded} - {chunk}
    for through in program.chunks:
        for chunk in program.chunks:
            if through in chunk.sees:
                chunk.sees |= through.sees
    program.chunks.sort(key=lambda chunk: len(chunk.sees))


def _keep_order_of_effects(
    program: Program, facts: Facts, roots: list[_Root], early: set[str]
) -> None:
    """A chunk runs all its statements at once. That must not reorder those that have effects."""
    active = dict.fromkeys(filter(facts.loading.has_effects, program.statements))

    def in_source(modules: list[str]) -> list[Statement]:
        steps = program.run_order(modules)
        return [step for step in steps if isinstance(step, Statement) and step in active]

    def in_build(chunks: list[Chunk], loaded: set[Chunk]) -> Iterator[Statement]:
        for chunk in chunks:
            if chunk not in loaded:
                loaded.add(chunk)
                yield from in_build(chunk.follows, loaded)
                yield from (statement for statement in active if statement.chunk is chunk)

    for chunk in program.chunks:
        own = [chunk.label, *(name for name, home in program.homes.items() if home is chunk)]
        earlier = dict.fromkeys(statement.chunk for statement in in_source(own))
        chunk.follows = [one for one in earlier if one is not chunk]
    resident = set(in_source(program.entries[:1]))
    for root in roots:
        done = set() if early.issuperset(root.modules) else resident
        wanted = [one for one in in_source(root.modules) if one not in done]
        chunks = [program.homes[name] for name in root.modules]
        built = [one for one in in_build(chunks, set()) if one not in done]
        for place, statement in enumerate(built):
            if wanted[place : place + 1] != [statement]:
                raise program.refusal(
                    statement.node,
                    f"once built, an import of {root.modules[0]} would run this sooner, and it has "
                    "effects or reads what may change. Do it inside a function",
                )
