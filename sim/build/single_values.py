"""Puts a resident string, bytes or tuple where it is read, if that takes no second copy."""

import ast
from collections import defaultdict
from collections.abc import Container

from sim.build.compiler import LONGEST_NAME_BYTES
from sim.build.inlining import number_in
from sim.build.model import GLOBAL
from sim.build.syntax import nodes_in
from sim.build.trees import Forest, Tree, replace_node, subject_of


def place_single_values(forest: Forest, resident: str, fixed: Container[str]) -> None:
    """The compiler makes such a value once, as the chunk loads. `fixed` symbols stay."""
    uses: dict[str, list[tuple[Tree, ast.Name]]] = defaultdict(list)
    for tree in forest.trees:
        for node in nodes_in(tree.node):
            if type(node) is ast.Name:
                uses[node.id].append((tree, node))
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                uses[node.name].append((tree, ast.Name(node.name, ast.Store())))
    for tree in list(forest.trees):
        match tree.node:
            case ast.Assign([ast.Name(name)], value) if tree.chunk == resident:
                readers = [(user, node) for user, node in uses[name] if user is not tree]
                if subject_of(GLOBAL, name) in fixed or not _is_frozen(value):
                    continue
                if not all(isinstance(node.ctx, ast.Load) for _, node in readers):
                    continue
                if len(readers) == 1 or readers and _is_a_name(value):
                    for user, node in readers:
                        replace_node(user.node, node, value)
                    forest.trees.remove(tree)


def _is_a_name(node: ast.expr) -> bool:
    text = getattr(node, "value", None)
    return isinstance(text, str) and len(text.encode()) <= LONGEST_NAME_BYTES


def _is_frozen(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_frozen, node.elts))
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str | bytes | int | None)
    return isinstance(number_in(node), int)
