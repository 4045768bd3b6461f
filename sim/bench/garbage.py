"""Rewrites source so that MicroPython allocates where the board does and it would not."""

import ast
from functools import cache

# Gives back its index, and so forces a slice into the heap. `guest.stand_ins` makes it a builtin.
_SLICER = b"_slicer"


@cache
def allocating_as_the_board(source: bytes) -> bytes:
    """Line numbers are kept. Source that does not parse is left for MicroPython to report."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source
    insertions = []
    for node in ast.walk(tree):
        match node:
            # CircuitPython builds a tuple for `a, b, c = x, y, z`, though not for two.
            case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(elts=[_, _, _]) as part):
                insertions += _around(part, b"(", b") or ()")
            # CircuitPython 9.2 builds a slice for `buffer[a:b] = other`.
            case ast.Subscript(ctx=ast.Store(), slice=ast.Slice() as part):
                insertions += _around(part, _SLICER + b"[", b"]")
    lines = source.splitlines(keepends=True)
    for row, column, text in sorted(insertions, reverse=True):
        lines[row - 1] = lines[row - 1][:column] + text + lines[row - 1][column:]
    return b"".join(lines)


def _around(node: ast.expr, before: bytes, after: bytes) -> list[tuple[int, int, bytes]]:
    end = node.end_lineno or 0, node.end_col_offset or 0
    return [(node.lineno, node.col_offset, before), (*end, after)]
