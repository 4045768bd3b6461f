"""Makes each chunk a whole module, by writing its imports, its exports and its declarations."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sim.compiler.analysis.facts import Facts
from sim.compiler.program import Chunk, Fetch, Program, Statement
from sim.compiler.symbols import is_global, is_module, is_outside, module_of, source_name
from sim.compiler.trees import assign, at, blocks, bound_by, load, name_of, parse_at, walk_scope

# Every chunk has this global. It is a constant object, as without one the firmware may keep
# whatever lies after the module's table.
ANCHOR = "_"
# A chunk of set-up code has this global, by which the program's loader can tell it from others.
SET_UP_MARK = "is_set_up"
# A builtin is found only after a miss among the globals, which is slow in a full table.
_BOUND_BUILTINS = {
    "abs",
    "bool",
    "chr",
    "divmod",
    "int",
    "isinstance",
    "len",
    "max",
    "min",
    "next",
    "ord",
}


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    _add_entry_stub(program)
    homes = {symbol: found[0].chunk for symbol, found in usage.binders.items() if found}
    contents: dict[Chunk, list[Statement]] = defaultdict(list)
    for statement in program.statements:
        contents[statement.chunk].append(statement)
    program.chunks = [one for one in program.chunks if contents[one] or one.is_entry or one.follows]
    for chunk in program.chunks:
        chunk.follows = [one for one in chunk.follows if one in program.chunks]
    program.statements = []
    for chunk in program.chunks:
        own = contents[chunk]
        nodes = [node for statement in own for node in usage.nodes[statement]]
        for node in nodes:
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                _complete(node, program, homes)
        module = own[-1].module if own else program.modules[program.entries[0]]
        place = own[0].node if own else at(ast.Pass(), ast.Pass())
        exports = program.exports[chunk.label] if chunk.is_entry else {}
        names = dict.fromkeys([*map(name_of, nodes), *exports.values()])
        first_uses = {name_of(node): node for node in reversed(nodes) if hasattr(node, "lineno")}
        head = parse_at(place, f"{ANCHOR} = b'.'")
        if chunk.set_up_for:
            head += parse_at(place, f"{SET_UP_MARK} = True")
        head += [assign(place, name, load(name)) for name in sorted(_BOUND_BUILTINS & names.keys())]
        head += [
            _outside_import(first_uses.get(one, place), one, one)
            for one in names
            if is_outside(one)
        ]
        foreign = [ast.alias(one, one) for one in names if homes.get(one, chunk) is not chunk]
        head += _imports(place, chunk.follows, foreign, homes)
        for name in sorted(exports.keys() & names.keys()):
            cause = f"an entry's `{name}` would hide the builtin from its imports. Rename it"
            raise program.refusal(usage.binders[exports[name]][0].node, cause)
        tail = [assign(place, name, load(symbol)) for name, symbol in exports.items()]
        program.statements += [Statement(node, module, chunk) for node in head] + own
        program.statements += [Statement(node, module, chunk) for node in tail]


def _add_entry_stub(program: Program) -> None:
    """Makes the first entry a chunk that only imports its code from another.

    Stale words on the firmware's stack often point at the first objects that an import makes. They
    would keep all the top-level code of a large chunk in the heap: several KB, for good.
    """
    code = program.homes[program.entries[0]]
    program.chunks.append(Chunk(code.label, is_entry=True, is_lasting=True, follows=[code]))
    code.label, code.is_entry = f"{code.label} (resident)", False


def _complete(node: Any, program: Program, homes: dict[str, Chunk]) -> None:
    """Writes what the front end took out, and what a statement now needs."""
    if isinstance(node, ast.FunctionDef):
        bound = dict.fromkeys(bound_by(part) or "" for part in walk_scope(node.body))
        if assigned := list(filter(is_global, bound)):
            node.body.insert(0, at(node, ast.Global(assigned)))
    elif isinstance(node, ast.ClassDef):
        # They would take two places in the class's table, and a name.
        node.body[:0] = parse_at(node, "del __module__, __qualname__")
    for block in blocks(node):
        block[:] = [new for old in block for new in _fetching(old, program, homes)]
    if getattr(node, "body", None) == []:
        node.body.append(at(node, ast.Pass()))
    if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
        node.finalbody.append(at(node, ast.Pass()))


def _fetching(node: ast.stmt, program: Program, homes: dict[str, Chunk]) -> list[ast.stmt]:
    if not isinstance(node, Fetch):
        return [node]
    chunk = program.homes[node.module]
    own = [alias for alias in node.names if not is_outside(alias.name)]
    others = [alias for alias in node.names if is_outside(alias.name)]
    return _imports(node, [chunk] if chunk in program.chunks else [], own, homes) + [
        _outside_import(node, alias.name, str(alias.asname)) for alias in others
    ]


def _imports(
    place: ast.AST, chunks: Iterable[Chunk], aliases: list[ast.alias], homes: dict[str, Chunk]
) -> list[ast.stmt]:
    """Statements that load these `chunks` in order, and get each symbol from its own."""
    wanted: dict[Chunk, list[ast.alias]] = {chunk: [] for chunk in chunks}
    for alias in aliases:
        wanted.setdefault(homes[alias.name], []).append(alias)
    return [
        at(place, ast.ImportFrom(chunk.label, names or [ast.alias(ANCHOR)], 0))
        for chunk, names in wanted.items()
    ]


def _outside_import(place: ast.AST, symbol: str, variable: str) -> ast.stmt:
    if is_module(symbol):
        return at(place, ast.Import([ast.alias(module_of(symbol), variable)]))
    return at(
        place, ast.ImportFrom(module_of(symbol), [ast.alias(source_name(symbol), variable)], 0)
    )
