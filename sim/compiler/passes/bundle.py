"""Groups modules into chunks, each of which becomes one file with one table of globals.

A root is an entry, or a module that a function imports. Modules that the same roots lead to are
always loaded together, so they share a chunk.
"""

from collections import defaultdict
from collections.abc import Iterator

from sim.compiler.analysis.facts import Facts
from sim.compiler.front.directives import CHUNK
from sim.compiler.program import Chunk, Program, Statement
from sim.errors import UserError


def run(program: Program, facts: Facts) -> None:
    lazy: dict[str, list[str]] = defaultdict(list)
    for statement, fetch in facts.usage().fetches:
        lazy[statement.module.name].append(fetch.module)
    roots = _with_lazy_imports(program, [*program.entries, *program.extensions], lazy)
    resident = program.imported_by(program.entries[:1])
    # The other entries load without the first, so not even their functions may need its chunk.
    alone = {
        entry: program.imported_by(_with_lazy_imports(program, [entry], lazy))
        for entry in program.entries[1:]
    }
    modules = program.imported_by(roots)
    declared = [name for name in modules if CHUNK in program.modules[name].directives]
    for name in declared:
        if name in resident:
            directive = program.modules[name].directives[CHUNK]
            raise program.refusal(directive, "this is loaded from the start. Remove the directive")

    owners: dict[str, set[str]] = {name: set() for name in modules}
    for group in (program.entries[:1], declared, roots):
        claimed = {name for name in modules if owners[name]}
        for root in group:
            for name in set(program.imported_by([root])) - claimed:
                owners[name].add(root)
    chunks: dict[frozenset[str], Chunk] = {}
    for name in modules:
        key = frozenset([*owners[name], *(f"{e} alone" for e in alone if name in alone[e])])
        chunk = program.homes[name] = chunks.setdefault(key, Chunk(name))
        chunk.is_lasting = name in resident or not owners[name].isdisjoint(declared)
        if name in program.exports and chunk.is_entry:
            raise UserError(f"the entries {chunk.label} and {name} must not import each other")
        if not chunk.is_entry:
            chunk.label, chunk.is_entry = name, name in program.exports
    program.chunks = list(chunks.values())
    program.remove(one for one in program.statements if one.module.name not in owners)
    for statement in program.statements:
        statement.chunk = program.homes[statement.module.name]

    early = {name for names in [resident, *alone.values()] for name in names}
    for chunk in program.chunks:
        own = [name for name in modules if program.homes[name] is chunk]
        loaded = program.imported_by(own) + ([] if own[0] in early else resident)
        chunk.sees = {program.homes[name] for name in loaded} - {chunk}
    # A chunk comes after those that it sees, which see fewer.
    for chunk in program.chunks * len(declared):
        chunk.sees.update(*(other.sees for other in list(chunk.sees)))
    program.chunks.sort(key=lambda chunk: len(chunk.sees))
    _keep_order_of_effects(program, facts, roots, early)


def _with_lazy_imports(program: Program, roots: list[str], lazy: dict[str, list[str]]) -> list[str]:
    roots = list(roots)
    for root in roots:
        found = (module for name in program.imported_by([root]) for module in lazy[name])
        roots += [module for module in dict.fromkeys(found) if module not in roots]
    return roots


def _keep_order_of_effects(
    program: Program, facts: Facts, roots: list[str], early: set[str]
) -> None:
    """A chunk runs all its statements at once. That must not reorder those with effects."""
    active = dict.fromkeys(filter(facts.has_effects, program.statements))

    def in_source(modules: list[str]) -> list[Statement]:
        return [one for one in program.run_order(modules) if isinstance(one, Statement) and one in active]

    def in_build(chunk: Chunk, loaded: set[Chunk]) -> Iterator[Statement]:
        if chunk not in loaded:
            loaded.add(chunk)
            for earlier in chunk.follows:
                yield from in_build(earlier, loaded)
            yield from (statement for statement in active if statement.chunk is chunk)

    for chunk in program.chunks:
        own = [chunk.label, *(name for name, home in program.homes.items() if home is chunk)]
        chunk.follows = list(dict.fromkeys(one.chunk for one in in_source(own) if one.chunk is not chunk))
    resident = set(in_source(program.entries[:1]))
    for root in roots:
        done = set() if root in early else resident
        wanted = [one for one in in_source([root]) if one not in done]
        built = [one for one in in_build(program.homes[root], set()) if one not in done]
        for place, statement in enumerate(built):
            if wanted[place : place + 1] != [statement]:
                raise program.refusal(
                    statement.node,
                    "this has effects, or reads what may change, and an import of "
                    f"{root} would run it too soon once built. Do it inside a function",
                )
