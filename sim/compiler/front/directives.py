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
_FORMS = f"{CHUNK}, {CHUNK} after FUNCTION, {SET_UP} GROUP, {LOADER} or {FAULTS}"
_PLACES = {
    CHUNK: "on the line above a top-level `def`",
    SET_UP: "on an unindented line: above a top-level `def`, or alone for a whole module",
    LOADER: "on an unindented line of its own",
    FAULTS: "on the line above an `except`",
}


def read_directives(
    path: str, source: bytes, tree: ast.Module
) -> Iterator[tuple[Directive, ast.AST]]:
    """Each directive, with what it concerns: the `def` or `except` below it, or the module."""
    if _PREFIX.encode() not in source:
        return
    by_line = {node.lineno: node for node in reversed(list(statements(tree.body)))}
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type != tokenize.COMMENT or not token.string.startswith(_PREFIX):
            continue
        line, column = token.start
        words = token.string.removeprefix(_PREFIX).split()
        if not _is_well_formed(words):
            raise Refusal(path, line, f"this is no directive. Write {_FORMS}")
        kind, below = words[0], by_line.get(line + 1)
        directive = Directive(kind, words[-1] if words[1:] else "", line)
        if (
            kind == FAULTS
            and isinstance(below, ast.ExceptHandler)
            or kind in (CHUNK, SET_UP)
            and below in tree.body
            and isinstance(below, ast.FunctionDef)
        ):
            yield directive, below
        elif kind in (SET_UP, LOADER) and not column:
            yield directive, tree
        else:
            raise Refusal(path, line, f"put this directive {_PLACES[kind]}")


def _is_well_formed(words: list[str]) -> bool:
    if words[:1] == [SET_UP]:
        return len(words) == 2
    return words in ([CHUNK], [CHUNK, "after", *words[-1:]], [LOADER], [FAULTS])
