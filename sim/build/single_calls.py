"""Merges each function that is called from one place only, in its own chunk, into its caller."""

import ast
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from sim.build.model import ATTRIBUTE, GLOBAL, LAZY_IMPORT, mark
from sim.build.splicing import splice
from sim.build.syntax import nodes_in
from sim.build.trees import Forest, Tree, subject_of

# These bind or share names in ways that moving a body would upset.
_UPSETS_EITHER = ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.Global | ast.Nonlocal
_UPSETS_CALLEE = (
    _UPSETS_EITHER | ast.comprehension | ast.Yield | ast.YieldFrom | ast.Try | ast.alias
)
_COLLECT = mark(ATTRIBUTE, "collect")


@dataclass(eq=False)
class _Function:
    tree: Tree
    node: ast.FunctionDef

    @cached_property
    def parts(self) -> list[ast.AST]:
        """As they were before any merging, which brings in nothing that upsets."""
        return [part for statement in self.node.body for part in nodes_in(statement)]


def merge_single_calls(forest: Forest, fixed: Container[str]) -> None:
    """`fixed` symbols stay."""
    uses = Counter(name for tree in forest.trees for name in _globals_in(tree.node))
    functions = [
        _Function(tree, node)
        for tree in forest.trees
        for node in (tree.node.body if isinstance(tree.node, ast.ClassDef) else [tree.node])
        if isinstance(node, ast.FunctionDef)
    ]
    uses.update(function.node.name for function in functions)
    waiting = {
        function.node.name: function
        for function in functions
        # Once where it is defined, and once more.
        if uses[function.node.name] == 2 and function.node is function.tree.node
        if subject_of(GLOBAL, function.node.name) not in fixed
        if not function.node.decorator_list
    }
    # None of these may be filled, or filled again.
    closed = _minding_the_heap(functions)
    for function in functions:
        waiting_itself = waiting.pop(function.node.name, None)
        _fill(function, forest, waiting, closed)
        if waiting_itself:
            waiting[function.node.name] = function


def _fill(
    caller: _Function, forest: Forest, waiting: dict[str, _Function], closed: set[_Function]
) -> None:
    if caller in closed:
        return
    closed.add(caller)
    if any(isinstance(part, _UPSETS_EITHER) for part in caller.parts):
        return
    for call in (part for part in caller.parts if isinstance(part, ast.Call)):
        callee = waiting.pop(getattr(call.func, "id", ""), None)
        if callee and callee is not caller and callee.tree.chunk == caller.tree.chunk:
            _fill(callee, forest, waiting, closed)
            can_move = not any(isinstance(part, _UPSETS_CALLEE) for part in callee.parts)
            if can_move and splice(caller.node, call, callee.node):
                forest.trees.remove(callee.tree)


def _globals_in(top: ast.AST) -> Iterator[str]:
    return (node.id for node in nodes_in(top) if type(node) is ast.Name and node.id[0] == "\0")


def _minding_the_heap(functions: list[_Function]) -> set[_Function]:
    """Those that may load a chunk or collect garbage, directly or not.

    A merged body's locals would hold their objects meanwhile, and take room on the stack.
    """
    users: dict[str, list[_Function]] = defaultdict(list)
    for function in functions:
        for part in function.parts:
            if type(part) is ast.Name:
                users[_COLLECT if subject_of(LAZY_IMPORT, part.id) else part.id].append(function)
            elif type(part) is ast.Call and type(part.func) is ast.Attribute:
                users[part.func.attr].append(function)
    found = list(dict.fromkeys(users[_COLLECT]))
    for function in found:
        found += [user for user in dict.fromkeys(users[function.node.name]) if user not in found]
    return set(found)
