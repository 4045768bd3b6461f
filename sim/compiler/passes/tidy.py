"""Deletes each global that only the loading of its chunk needs, after its last use."""

import ast
from collections import defaultdict

from sim.compiler.analysis.facts import Facts
from sim.compiler.program import Program, Statement
from sim.compiler.trees import parse_at

_RUN_LATER = (ast.FunctionDef, ast.Lambda, ast.GeneratorExp)


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    deferring = {
        statement
        for statement, nodes in usage.nodes.items()
        if any(type(node) in _RUN_LATER for node in nodes)
    }
    deletions: dict[Statement, list[Statement]] = defaultdict(list)
    for symbol, statement in usage.definitions.items():
        users = [user for user, _ in usage.reads[symbol]]
        if not users or symbol in usage.fetched:
            continue
        if all(user.chunk is statement.chunk and user not in deferring for user in users):
            last = users[-1]
            # After `del` alone, the board's collector would still see the value.
            for node in parse_at(last.node, "leftover = None\ndel leftover", leftover=symbol):
                deletions[last].append(Statement(node, last.module, last.chunk))
    program.statements = [new for old in program.statements for new in [old, *deletions[old]]]
