"""Moves a function that its own chunk does not use into the chunks that do.

A lasting chunk then holds less, and a small module of helpers needs no file.
"""

import ast
from collections import defaultdict

from sim.compiler.analysis.facts import Facts
from sim.compiler.program import Chunk, Program, Statement
from sim.compiler.trees import is_literal, name_of, walk

# How much code the copies of one function may add.
_MAX_ADDED_NODES = 200


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    reads = usage.reads
    candidates = {
        symbol: statement
        for symbol, statement in usage.definitions.items()
        if usage.can_leave_chunk(symbol)
        or symbol not in usage.fetched
        and (value := usage.value(symbol))
        and is_literal(value)
    }
    copies: list[Statement] = []
    gone: set[Statement] = set()
    # When a function has left, those that only it called may follow.
    waiting = list(candidates)
    while waiting:
        symbol = waiting.pop()
        original = candidates[symbol]
        uses: dict[Chunk, list[ast.Name]] = defaultdict(list)
        for user, node in reads[symbol]:
            if user not in gone:
                uses[user.chunk].append(node)
        if original in gone or not uses or not _is_worth_it(original, list(uses)):
            continue
        gone.add(original)
        for chunk, nodes in uses.items():
            copy = Statement(facts.findings.clone(original.node), original.module, chunk)
            copies.append(copy)
            for node in nodes:
                node.id = f"{symbol} in {chunk.label}"
            _rename(copy.node, nodes[0].id)
            for node in walk(copy.node):
                if name_of(node) in candidates:
                    reads[node.id].append((copy, node))
                    waiting.append(node.id)
    program.remove(gone)
    # Values come first, since a default may need one.
    program.statements[:0] = sorted(copies, key=lambda copy: isinstance(copy.node, ast.FunctionDef))


def _is_worth_it(original: Statement, users: list[Chunk]) -> bool:
    if original.chunk in users:
        return False
    if len(users) == 1:
        return True
    # Two copies of a value would be two objects.
    if not isinstance(original.node, ast.FunctionDef):
        return False
    if any(one.is_lasting and one in other.sees for one in users for other in users):
        return False
    return len(walk(original.node)) * (len(users) - 1) <= _MAX_ADDED_NODES


def _rename(definition: ast.stmt, symbol: str) -> None:
    match definition:
        case ast.FunctionDef():
            definition.name = symbol
        case ast.Assign([ast.Name() as target]):
            target.id = symbol
