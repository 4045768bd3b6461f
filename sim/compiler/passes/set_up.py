"""Moves set-up code out of the lasting chunks, into chunks that are loaded only when it is called.

Set-up code is what a `set-up` directive marks, and the functions that only such code calls. Each
group gets its own copy of what it shares with another, so that one never loads another.
"""

import ast
from collections import defaultdict
from collections.abc import Container

from sim.compiler.analysis.classes import CONSTRUCTOR
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.usage import Usage
from sim.compiler.front.directives import NO_GROUP, SET_UP
from sim.compiler.front.modules import packages_of
from sim.compiler.program import Chunk, Directive, Program, Statement
from sim.compiler.symbols import global_symbol, local_symbol
from sim.compiler.trees import LOAD, become, call, load, name_of, parse_at, walk

_CANNOT_MOVE = (
    'this function cannot be moved. Remove the directive, or see "Set-up code" in docs/build.md'
)
_MOVES_NOTHING = (
    "this directive moves nothing, as no constructor that it covers can be moved. Remove it, or "
    'see "Set-up code" in docs/build.md for what keeps a constructor in place'
)
_KEEPS_NOTHING = "this directive keeps nothing, as no constructor here would move. Remove it"


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    movable = _movable(program, facts, usage)
    groups = _groups(program, usage, movable)
    staying = _reached(
        usage, [s for s in program.statements if s not in movable.values()], movable, groups
    )
    entries: dict[tuple[Chunk, str], list[str]] = defaultdict(list)
    for symbol, group in groups.items():
        if any(user in staying for user, _ in usage.reads[symbol]):
            entries[movable[symbol].chunk, group].append(symbol)
    leaving = {symbol: one for symbol, one in movable.items() if one not in staying}
    # The copies are made first, so that they call each other directly.
    made = [
        (_make_chunk(program, facts, usage, *key, own, leaving), own)
        for key, own in entries.items()
    ]
    for chunk, symbols in made:
        loader = _add_loader(program, chunk, leaving[symbols[0]])
        for symbol in symbols:
            for _, node in usage.reads[symbol]:
                become(node, ast.Attribute(call(load(loader)), _copy_of(symbol, chunk), LOAD))
    program.remove(leaving.values())


def _movable(program: Program, facts: Facts, usage: Usage) -> dict[str, Statement]:
    """One that may run while its chunk loads stays, as a half-loaded chunk cannot be imported."""
    loading: dict[Chunk, set[ast.AST]] = defaultdict(set)
    for statement, codes in facts.loading.runs.items():
        loading[statement.chunk].update(
            code.node for code in codes if code.node is not statement.node
        )
    return {
        symbol: statement
        for symbol, statement in usage.definitions.items()
        if statement.chunk.is_lasting and usage.can_leave_chunk(symbol)
        if statement.node not in loading[statement.chunk]
    }


def _groups(program: Program, usage: Usage, movable: Container[str]) -> dict[str, str]:
    """The group of each function that a directive marks. Refuses a directive that marks none."""
    groups = {}
    followed = set()
    for symbol, statement in usage.definitions.items():
        directive = program.directive(statement.node, SET_UP) if usage.function(symbol) else None
        if directive and directive.argument == NO_GROUP:
            raise program.refusal(directive, f"`{NO_GROUP}` is only for a whole module. Remove it")
        if directive and symbol not in movable:
            raise program.refusal(directive, _CANNOT_MOVE)
        if not directive and symbol.endswith(f".{CONSTRUCTOR}") and symbol in movable:
            around = _directives_around(program, statement.module.name)
            directive = around[0] if around else None
            if any(one.argument != NO_GROUP for one in around):
                followed.add(directive)
        if directive and directive.argument != NO_GROUP:
            groups[symbol] = directive.argument
    # A debugger or an extension may keep a constructor in place, which is not the source's fault.
    if not (program.inspected_names or program.extensions):
        _refuse_others(program, followed)
    return groups


def _refuse_others(program: Program, followed: Container[Directive | None]) -> None:
    for name in program.homes:
        directive = program.modules[name].directives.get(SET_UP)
        if directive and directive not in followed:
            cause = _KEEPS_NOTHING if directive.argument == NO_GROUP else _MOVES_NOTHING
            raise program.refusal(directive, cause)


def _directives_around(program: Program, module: str) -> list[Directive]:
    """The module's own, and then those of the packages around it, the nearest first."""
    around = (program.modules[name].directives for name in [module, *packages_of(module)[::-1]])
    return [found[SET_UP] for found in around if SET_UP in found]


def _reached(
    usage: Usage, starts: list[Statement], functions: dict[str, Statement], barred: Container[str]
) -> dict[Statement, None]:
    """The `starts`, and the `functions` that they lead to, other than through the `barred`."""
    reached = dict.fromkeys(starts)
    waiting = list(starts)
    for statement in waiting:
        for symbol in usage.globals_in(statement):
            if symbol in functions and symbol not in barred and functions[symbol] not in reached:
                reached[functions[symbol]] = None
                waiting.append(functions[symbol])
    return reached


def _make_chunk(
    program: Program,
    facts: Facts,
    usage: Usage,
    home: Chunk,
    group: str,
    entries: list[str],
    leaving: dict[str, Statement],
) -> Chunk:
    chunk = Chunk(f"{home.label} ({group})", set_up_for=home, sees={home, *home.sees})
    program.chunks.append(chunk)
    for statement in _reached(usage, [leaving[symbol] for symbol in entries], leaving, ()):
        function = facts.findings.clone(statement.node)
        assert isinstance(function, ast.FunctionDef)
        function.name = _copy_of(function.name, chunk)
        for node in walk(function):
            if name_of(node) in leaving:
                node.id = _copy_of(node.id, chunk)
        program.statements.append(Statement(function, statement.module, chunk))
    return chunk


def _copy_of(symbol: str, chunk: Chunk) -> str:
    return f"{symbol} in {chunk.label}"


def _add_loader(program: Program, chunk: Chunk, first: Statement) -> str:
    """A function in the chunk's home that loads the chunk, and returns it."""
    assert chunk.set_up_for
    symbol = global_symbol(chunk.set_up_for.label, f"<load {chunk.label}>")
    names = {"load": symbol, "CHUNK": chunk.label, "chunk": local_symbol("chunk", "set-up")}
    place = program.new_place(chunk.label, "loading")
    (node,) = parse_at(place, "def load():\n import CHUNK as chunk\n return chunk", **names)
    program.statements.insert(0, Statement(node, first.module, chunk.set_up_for))
    return symbol
