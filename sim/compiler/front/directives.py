"""Reads the comments that tell the compiler what it cannot work out. docs/build.md lists them."""

import ast
import io
import re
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
# Spacing and capitals are free, so that a slip in those cannot make a directive a plain comment.
_PREFIX = re.compile(r"#\s*compiler\s*:", re.IGNORECASE)
_FORMS = f"{CHUNK}, {CHUNK} after FUNCTION, {SET_UP} GROUP, {LOADER} or {FAULTS}"
_PLACES = {
    CHUNK: "on the line above a top-level `def`",
    SET_UP: "directly above a top-level `def`, or for a whole module, unindented and set apart",
    LOADER: "on an unindented line of its own",
    FAULTS: "on the line above an `except`",
}


def read_directives(
    path: str, source: bytes, tree: ast.Module
) -> Iterator[tuple[Directive, ast.AST]]:
    """Each directive, with what it concerns: the `def` or `except` below it, or the module."""
    if b"compiler" not in source.lower():
        return
    by_line = {node.lineno: node for node in reversed(list(statements(tree.body)))}
    of_module = set()
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        prefix = token.type == tokenize.COMMENT and _PREFIX.match(token.string)
        if not prefix:
            continue
        line, column = token.start
        words = token.string[prefix.end() :].split()
        if not _is_well_formed(words):
            raise Refusal(path, line, f"this is no directive. Write {_FORMS}")
        if token.line[:column].strip():
            raise Refusal(path, line, "put this directive on a line of its own")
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
        elif not column and (kind == LOADER or kind == SET_UP and _is_set_apart(source, line)):
            if kind in of_module:
                raise Refusal(path, line, f"this module has a `{kind}` directive. Keep only one")
            of_module.add(kind)
            yield directive, tree
        else:
            raise Refusal(path, line, f"put this directive {_PLACES[kind]}")


def _is_set_apart(source: bytes, line: int) -> bool:
    """Whether it does not seem to be for just the one class or function below it."""
    below = (text for text in source.splitlines()[line:] if not text.startswith(b"#"))
    return not next(below, b"").startswith((b"class ", b"def ", b"@"))


def _is_well_formed(words: list[str]) -> bool:
    if words[:1] == [SET_UP]:
        return len(words) == 2
    return words in ([CHUNK], [CHUNK, "after", *words[-1:]], [LOADER], [FAULTS])
