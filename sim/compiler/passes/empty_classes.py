"""Replaces each class that has no members left, and that nothing tells from others, by its base.

Those without a base share one empty class.
"""

from sim.compiler.analysis.facts import Facts
from sim.compiler.program import Chunk, Program, Statement
from sim.compiler.symbols import global_symbol
from sim.compiler.trees import name_of, parse_at


def run(program: Program, facts: Facts) -> None:
    usage = facts.usage()
    harmless = {base for node in facts.classes for base in node.bases} | set(usage.calls)
    for callee, call in usage.calls.items():
        if getattr(callee, "attr", "") == "__new__":
            harmless.update(call.args)
    shared: dict[Chunk, Statement] = {}
    gone = []
    # Subclasses first, since their uses become their bases'.
    for node, found in sorted(facts.classes.items(), key=lambda item: -len(item[1].lineage)):
        statement, uses = usage.definitions.get(node.name), usage.reads[node.name]
        if not statement or node.body or found.is_foreign or node.name in usage.fetched:
            continue
        family = [one for one in facts.classes.values() if found in one.lineage]
        if not all(one.is_linear for one in family):
            continue
        if found in facts.state.observed or not all(use in harmless for _, use in uses):
            continue
        if found.bases:
            replacement = name_of(node.bases[0])
        else:
            replacement = _shared_class(program, statement, shared)
            for subclass in (one.node for one in family):
                subclass.bases = [base for base in subclass.bases if name_of(base) != node.name]
        for _, use in uses:
            use.id = replacement
        usage.reads[replacement] += uses
        gone.append(statement)
    program.remove(gone)
    program.statements[:0] = shared.values()


def _shared_class(program: Program, replaced: Statement, shared: dict[Chunk, Statement]) -> str:
    """It is in the first lasting chunk that the replaced class's chunk sees, or else in that."""
    lasting = (one for one in program.chunks if one.is_lasting and one in replaced.chunk.sees)
    home = next(lasting, replaced.chunk)
    symbol = global_symbol(home.label, "<object>")
    if home not in shared:
        (node,) = parse_at(replaced.node, "class Shared: pass", Shared=symbol)
        shared[home] = Statement(node, replaced.module, home)
    return symbol
