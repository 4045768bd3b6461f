"""Refuses what only the flow analysis can find."""

import ast
import builtins

from sim.compiler.analysis.attributes import own_receivers
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.values import Bound, Foreign, Function
from sim.compiler.program import Program
from sim.compiler.symbols import source_name
from sim.compiler.trees import name_of

_BUILTIN_NAMES = frozenset(dir(builtins))


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    for statement in program.statements:
        for fetch in (fetch for code in facts.loading.runs[statement] for fetch in code.fetches):
            path, line = program.place(statement.node.lineno)
            cause = f"this import may run while a module loads, from {path}:{line}"
            raise program.refusal(fetch, f"{cause}. Import at the top, or make that call later")
    for symbol, binders in usage.binders.items():
        name = source_name(symbol)
        if name in _BUILTIN_NAMES and binders and symbol not in usage.definitions:
            cause = f"`{name}` may mean this global or the builtin. Give the global another name"
            raise program.refusal(binders[0].node, cause)
    for nodes in usage.nodes.values():
        for node in nodes:
            if type(node) is ast.Attribute and (cause := _cause(node, facts)):
                raise program.refusal(node, cause)


def _cause(node: ast.Attribute, facts: Facts) -> str:
    site = facts.findings.sites.get(node)
    if not site:
        return ""
    values = site.receivers.values
    functions = [one for one in values if isinstance(one, Function | Bound)]
    if node.attr == "__name__":
        is_a_type = name_of(getattr(node.value, "func", None)) == "type"
        is_a_type |= getattr(node.value, "attr", "") == "__class__"
        if not is_a_type and (functions or any(isinstance(one, Foreign) for one in values)):
            return "only a class keeps its `__name__`. Keep the name in a string"
    is_new = site.is_store and node.attr not in facts.foreign_names
    is_on_foreign_object = values and not own_receivers(site)
    if (is_new and is_on_foreign_object) or (node.attr == "__dict__" and functions):
        return "on the board, only the program's objects take new attributes. Write a class"
    return ""
