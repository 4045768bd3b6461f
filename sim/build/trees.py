"""The program's statements as trees that can be changed, and then written as text again."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sim.build import syntax
from sim.build.model import MARK, Place, Statement


@dataclass(eq=False)
class Tree:
    chunk: str
    statement: Statement
    node: ast.stmt


class Forest:
    def __init__(self, chunks: Mapping[str, list[Statement]]) -> None:
        # Here a statement's `lineno` is an index into this, so that it can move between modules.
        self._places: list[Place] = []
        self.chunks = list(chunks)
        self.trees = [
            Tree(chunk, statement, self._copy(statement.tree, statement.module))
            for chunk, statements in chunks.items()
            for statement in statements
        ]

    def written(self) -> dict[str, list[Statement]]:
        chunks: dict[str, list[Statement]] = {chunk: [] for chunk in self.chunks}
        for tree in self.trees:
            places = [self._places[at] for at in syntax.source_lines([tree.node])]
            text = syntax.text_of(tree.node)
            chunks[tree.chunk].append(replace(tree.statement, text=text, source_lines=places))
        return chunks

    def _copy(self, part: Any, module: str) -> Any:
        """Translations are kept for the next build, and inlined formulas share their nodes."""
        if not isinstance(part, ast.AST):
            return part
        copy = ast.AST.__new__(type(part))
        fields = copy.__dict__ = vars(part).copy()
        for name in syntax.FIELDS_WITH_NODES[type(part)]:
            if type(value := fields.get(name)) is list:
                fields[name] = [self._copy(item, module) for item in value]
            elif isinstance(value, ast.AST):
                fields[name] = self._copy(value, module)
        if isinstance(copy, ast.stmt | ast.ExceptHandler):
            self._places.append((module, copy.lineno))
            copy.lineno = len(self._places) - 1
        return copy


@cache
def subject_of(kind: str, spelling: str) -> str:
    """The subject of a mark of one kind, or "" for any other spelling."""
    found = MARK.fullmatch(spelling) if spelling.startswith(f"\0{kind}") else None
    return found[2] if found else ""


def replace_node(top: ast.stmt, old: ast.expr, new: ast.expr) -> None:
    for node in syntax.nodes_in(top):
        for name, value in ast.iter_fields(node):
            if value is old:
                setattr(node, name, new)
            elif isinstance(value, list) and old in value:
                value[value.index(old)] = new
