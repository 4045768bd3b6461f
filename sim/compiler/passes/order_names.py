"""Mentions a chunk's most used names first. The first 128 take one byte at each use, not two."""

import ast
from collections import Counter, defaultdict

from sim.compiler.analysis.facts import Facts
from sim.compiler.passes.link import ANCHOR
from sim.compiler.program import Chunk, Program, Statement
from sim.compiler.trees import parse_at, walk

# The others are the file's name, "<module>" and the anchor.
_CHEAP_NAMES = 125


def run(program: Program, facts: Facts) -> None:
    uses: dict[Chunk, Counter[str]] = defaultdict(Counter)
    for statement in program.statements:
        # Only functions stay in the heap.
        if isinstance(statement.node, ast.FunctionDef | ast.ClassDef):
            uses[statement.chunk].update(_names_in(statement.node))
    statements = []
    for statement in program.statements:
        statements.append(statement)
        counted = uses.pop(statement.chunk, Counter())
        if len(counted) > _CHEAP_NAMES // 2:
            # Names are numbered as they first appear. This never runs, and is freed after loading.
            chain = ".".join(name for name, _ in counted.most_common(_CHEAP_NAMES))
            (node,) = parse_at(statement.node, f"if not {ANCHOR}: {ANCHOR}.{chain}")
            statements.append(Statement(node, statement.module, statement.chunk))
    program.statements = statements


def _names_in(definition: ast.stmt) -> list[str]:
    """Those in its bytecode, once for each time. A local has a name only as a parameter."""
    nodes = walk(definition)
    parameters = [node.arg for node in nodes if type(node) is ast.arg]
    variables = [node for node in nodes if type(node) is ast.Name]
    own = {*parameters, *(node.id for node in variables if type(node.ctx) is not ast.Load)}
    names = parameters + [node.id for node in variables if node.id not in own]
    names += [node.attr for node in nodes if type(node) is ast.Attribute]
    return names + [node.name for node in nodes if type(node) is ast.FunctionDef]
