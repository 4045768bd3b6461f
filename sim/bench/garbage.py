"""Rewrites source so that MicroPython allocates where the board does, and only there."""

import ast
from collections.abc import Iterator
from functools import cache
from math import ceil

# Its floats go only to the firmware, whose stand-ins ignore them.
_HARDWARE = "lib/handheld/"

# The row and column at which to write, the number of bytes to drop there, and what to write.
_Edit = tuple[int, int, int, bytes]


@cache
def allocating_as_the_board(path: str, source: bytes) -> bytes:
    """Line numbers are kept. Source that does not parse is left for the build to report."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source
    lines = source.splitlines(keepends=True)
    edits = list(_slices(tree))
    if path.startswith(_HARDWARE):
        edits += _floats(tree, lines)
    for row, column, dropped, text in sorted(edits, reverse=True):
        lines[row - 1] = lines[row - 1][:column] + text + lines[row - 1][column + dropped :]
    return b"".join(lines)


def _slices(tree: ast.AST) -> Iterator[_Edit]:
    """CircuitPython 9.2 builds a slice in the heap for `buffer[a:b] = other`."""
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(ctx=ast.Store(), slice=ast.Slice() as part):
                # An empty list is about as large, and being false it changes nothing.
                yield part.lineno, part.col_offset, 0, b"[] or " if part.lower else b"[] or 0"


def _floats(tree: ast.AST, lines: list[bytes]) -> Iterator[_Edit]:
    """The board keeps a float in the pointer and this MicroPython does not, so they become ints."""
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=float(value)):
                length = _end(node)[1] - node.col_offset
                yield node.lineno, node.col_offset, length, b"%d" % ceil(value)
            case ast.BinOp(op=ast.Div(), left=left):
                row, column = _end(left)
                if (sign := lines[row - 1].find(b"/", column)) >= 0:
                    yield row, sign, 0, b"/"


def _end(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0
