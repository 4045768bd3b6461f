"""Reads the comments that tell the compiler what it cannot work out. docs/build.md lists them."""

import ast
import io
import tokenize
from collections.abc import Iterator

from sim.compiler.program import Directive, Refusal
from sim.compiler.trees import statements

CHUNK = "chunk"
SET_UP = "set-up"
LOADER = "loader"
FAULTS = "faults"
# The group of set-up code that stays where it is.
NO_GROUP = "none"
_PREFIX = "# compiler:"
_FORMS = f"{CHUNK}, {SET_UP} GROUP, {LOADER} or {FAULTS}"
_ABOUT = {SET_UP: ast.FunctionDef, FAULTS: ast.ExceptHandler}


def read_directives(
    path: str, source: bytes, tree: ast.Module
) -> Iterator[tuple[Directive, ast.AST]]:
    """Each directive, with what it concerns: the `def` or `except` below it, or the module."""
    if _PREFIX.encode() not in source:
        return
    by_line = {node.lineno: node for node in statements(tree.body)}
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type != tokenize.COMMENT or not token.string.startswith(_PREFIX):
            continue
        line, column = token.start
        kind, *arguments = token.string.removeprefix(_PREFIX).split() or [""]
        if kind not in (CHUNK, SET_UP, LOADER, FAULTS) or len(arguments) != (kind == SET_UP):
            raise Refusal(path, line, f"this is no directive. Write {_FORMS}")
        directive = Directive(kind, "".join(arguments), line)
        below = by_line.get(line + 1)
        if below and kind in _ABOUT and isinstance(below, _ABOUT[kind]):
            yield directive, below
        elif kind == FAULTS:
            raise Refusal(path, line, "put this directive on the line above an `except`")
        elif column:
            raise Refusal(path, line, "put this directive on an unindented line of its own")
        else:
            yield directive, tree
