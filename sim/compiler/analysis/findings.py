"""What the flow analysis has found for each node of the trees."""

import ast
from typing import Any

from sim.compiler import trees
from sim.compiler.analysis.values import PLAIN, Code, Site, Value, ValueSet
from sim.compiler.trees import Node, walk


class Findings:
    """A node that the compiler wrote is in none of these tables."""

    def __init__(self) -> None:
        # What each expression may hold, and the code that it is in.
        self.held: dict[ast.AST, ValueSet] = {}
        self.code_around: dict[ast.AST, Code] = {}
        # The use that each attribute is.
        self.sites: dict[ast.AST, Site] = {}
        # Each function's own code.
        self.own_code: dict[ast.AST, Code] = {}

    def values_of(self, node: ast.AST) -> set[Value]:
        """An expression that is not in the table is a constant that a pass made."""
        return self.held[node].values if node in self.held else {PLAIN}

    def clone(self, node: Node) -> Node:
        """A deep copy, for which the same is found."""
        copy = trees.clone(node)
        for original, part in zip(walk(node), walk(copy), strict=True):
            self._carry(original, part)
        return copy

    def become(self, node: ast.expr, other: ast.expr) -> None:
        """Turns a node into another, with what was found for that."""
        trees.become(node, other)
        self._carry(other, node)

    def _carry(self, source: ast.AST, target: ast.AST) -> None:
        tables: tuple[dict[ast.AST, Any], ...] = (
            self.held,
            self.code_around,
            self.sites,
            self.own_code,
        )
        for table in tables:
            if source in table:
                table[target] = table[source]
            else:
                table.pop(target, None)
