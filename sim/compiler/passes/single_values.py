"""Puts a string, bytes or a tuple of such where it is read, if that makes no second copy."""

import ast

from sim.compiler.analysis.facts import Facts
from sim.compiler.back.mpy import is_a_name
from sim.compiler.program import Program
from sim.compiler.trees import become, clone, is_literal


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    gone = []
    for symbol, statement in usage.definitions.items():
        value, uses = usage.value(symbol), usage.reads[symbol]
        if not value or not is_literal(value) or symbol in usage.fetched:
            continue
        text = value.value if isinstance(value, ast.Constant) else None
        is_shared = isinstance(text, str) and text.isidentifier() and is_a_name(text)
        if is_shared and statement.chunk.is_lasting:
            program.lasting_strings.add(str(text))
        elif len(uses) > 1:
            continue
        for _, node in uses:
            become(node, clone(value))
        gone.append(statement)
    program.remove(gone)
