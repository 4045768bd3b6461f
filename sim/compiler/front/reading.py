"""Reads all the modules that the entries need into one `Program`."""

import ast
from collections.abc import Mapping, Sequence
from itertools import count

from sim.compiler.front.modules import Import, Source, Sources, packages_of
from sim.compiler.front.scopes import Resolver
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import source_name
from sim.compiler.trees import defined_by, walk
from sim.errors import UserError


def read_program(
    files: Mapping[str, bytes],
    entries: Sequence[str],
    extensions: Sequence[str],
    firmware_names: frozenset[str],
) -> Program:
    program = Program({}, list(entries), list(extensions), {}, firmware_names)
    sources = Sources(files, program)
    scope_numbers = count()
    roots = [*entries, *extensions]
    done: set[str] = set()

    def read(name: str, importers: list[str]) -> None:
        """`importers` are the modules that are loading, and wait for this one."""
        source = sources[name]
        steps = source.module.steps
        for package in packages_of(name):
            if package not in done and package not in importers:
                read(package, importers)
        if name in done:
            # Its package has imported it.
            return
        steps += packages_of(name)
        resolver = Resolver(sources, source, scope_numbers)
        for node in source.tree.body:
            for module in sources.loaded_by(source, node) if isinstance(node, Import) else ():
                if module in [*importers, name]:
                    raise source.refusal(node, _cycle([*importers, name], module))
                if module not in done:
                    read(module, [*importers, name])
                steps.append(module)
            steps += [Statement(new, source.module) for new in resolver.resolve(node)]
        roots.extend(resolver.lazy_imports)
        done.add(name)

    for root in roots:
        if root not in sources:
            raise UserError(f"there is no module {root} to compile")
        if root not in done:
            read(root, [])
    steps = program.run_order(roots)
    program.statements = [step for step in steps if isinstance(step, Statement)]
    defined = {defined_by(statement.node) for statement in program.statements}
    for name in [*entries, *extensions]:
        public = _public_names(sources, sources[name])
        program.exports[name] = {name: one for name, one in public.items() if one in defined}
    return program


def _cycle(importers: list[str], module: str) -> str:
    chain = " imports ".join([*importers[importers.index(module) :], module])
    return f"{chain}. Move one import into a function, or under `if TYPE_CHECKING:`"


def _public_names(sources: Sources, source: Source) -> dict[str, str]:
    """Those in `__all__`, or else all without an underscore. Each must be bound just once."""
    names = [name for name in source.bindings if name[0] != "_"]
    for step in source.module.steps:
        if isinstance(step, Statement) and source_name(defined_by(step.node)) == "__all__":
            texts = (node.value for node in walk(step.node) if isinstance(node, ast.Constant))
            names = list(map(str, texts))
    return {
        name: str(sources.meaning(source, name))
        for name in names
        if source.bindings[name] == 1 and name not in source.rebound
    }
