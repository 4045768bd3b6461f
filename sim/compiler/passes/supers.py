"""Writes `super().name(…)` as `Base.name(self, …)`, which means the same outside its class."""

import ast

from sim.compiler.analysis.classes import Class, find_classes
from sim.compiler.analysis.usage import Usage
from sim.compiler.program import Program
from sim.compiler.trees import at, load, walk_scope


def run(program: Program) -> None:
    usage = Usage(program)
    classes = find_classes(program, usage).values()
    # With several bases, the next class depends on the object.
    in_multiple_inheritance = {
        one for found in classes if not found.is_linear for one in found.lineage
    }
    for found in classes:
        if found in in_multiple_inheritance or not found.bases:
            continue
        if found.bases[0].node.name in usage.definitions:
            for name in found.members:
                method = found.method(name)
                if method and usage.keeps_self(method):
                    _rewrite_calls(method, found.bases[0])


def _rewrite_calls(method: ast.FunctionDef, base: Class) -> None:
    for node in walk_scope(method.body):
        match node:
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super"), []), name) as callee):
                if base.searched_for(name)[-1].method(name):
                    callee.value = at(node, load(base.node.name))
                    node.args.insert(0, at(node, load(method.args.args[0].arg)))
