"""Merges each function that has only one call, in its own chunk, into its caller."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import Code
from sim.compiler.front.directives import LOADER
from sim.compiler.passes.splicing import Splicer
from sim.compiler.program import Fetch, Program, Statement
from sim.compiler.symbols import outside_symbol
from sim.compiler.trees import SCOPES, name_of, walk

# These would not mean the same in another function, or would make its locals take heap.
_TIED_TO_FUNCTION = {*SCOPES, ast.Yield, ast.YieldFrom, ast.Try, ast.With, ast.alias, Fetch}
_COLLECT = outside_symbol("gc", "collect")


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    closed = _loading_or_collecting(facts)
    filled: set[ast.FunctionDef] = set()
    unfinished: set[ast.FunctionDef] = set()
    merged: list[Statement] = []

    def fill(caller: ast.FunctionDef, statement: Statement) -> None:
        """Callees are filled first, so that each body is moved only when it is whole."""
        if caller in filled:
            return
        nodes = walk(caller)
        filled.add(caller)
        if facts.code_of(caller) in closed or any(type(node) is ast.Nonlocal for node in nodes):
            return
        unfinished.add(caller)
        splicer = Splicer(caller, usage.definitions)
        for call in (node for node in nodes if type(node) is ast.Call):
            if callee := _only_called_here(call, statement, usage):
                home = usage.definitions[callee.name]
                fill(callee, home)
                can_move = (
                    not any(type(node) in _TIED_TO_FUNCTION for node in walk(*callee.body))
                    and callee not in unfinished
                    and facts.code_of(callee) not in facts.guarded
                )
                if can_move and splicer.splice(call, callee):
                    merged.append(home)
        unfinished.remove(caller)

    for statement in program.statements:
        for function in _functions_in(statement):
            fill(function, statement)
    program.remove(merged)


def _functions_in(statement: Statement) -> Iterator[ast.FunctionDef]:
    node = statement.node
    if LOADER not in statement.module.directives:
        for part in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(part, ast.FunctionDef):
                yield part


def _only_called_here(call: ast.Call, caller: Statement, usage: Usage) -> ast.FunctionDef | None:
    symbol = name_of(call.func)
    function = usage.function(symbol)
    if not function or len(usage.reads[symbol]) != 1 or symbol in usage.fetched:
        return None
    home = usage.definitions[symbol]
    return function if home.chunk is caller.chunk and LOADER not in home.module.directives else None


def _loading_or_collecting(facts: Facts) -> set[Code]:
    """The code that may load a chunk or collect garbage, directly or not.

    A merged body's locals would hold their objects meanwhile, and take room on the stack.
    """
    callers: dict[Code, list[Code]] = defaultdict(list)
    for code in facts.all_code():
        for callee in code.callees:
            callers[callee].append(code)
    waiting = [code for code in facts.all_code() if code.fetches or _COLLECT in code.outside_calls]
    found: set[Code] = set()
    while waiting:
        code = waiting.pop()
        if code not in found:
            found.add(code)
            waiting += callers[code]
    return found
