"""Works out from a .mpy file how much heap each of its functions takes once it is loaded."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice

from sim.compiler.back.mpy import read_names, read_number, skip_constant
from sim.compiler.program import Program
from sim.compiler.symbols import source_name
from sim.compiler.trees import COMPREHENSIONS, children, header

_BLOCK_BYTES = 16
# A function's object, and its place in its module's or its class's table.
_FUNCTION_BYTES = 24
# What the firmware keeps about a function that another function makes.
_INNER_BYTES = 32


@dataclass(frozen=True)
class Definition:
    # As in the source.
    path: str
    name: str
    heap_bytes: int


def definitions_in(program: Program, body: list[ast.stmt], mpy: bytes) -> list[Definition]:
    """The functions and classes among a chunk's statements, from which the file was compiled."""
    sizes = _sizes_in(mpy)
    found = []
    for node in body:
        size = sum(islice(sizes, _count_scopes(node)))
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            name = source_name(program.long_names[node].partition(" in ")[0])
            found.append(Definition(program.place(node.lineno)[0], name, size))
    return found


def _count_scopes(node: ast.AST) -> int:
    """How many pieces of code it makes that are not inside another."""
    if isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
        return 1 + sum(map(_count_scopes, header(node)))
    if isinstance(node, COMPREHENSIONS):
        return 1 + _count_scopes(node.generators[0].iter)
    return sum(map(_count_scopes, children(node)))


def _sizes_in(mpy: bytes) -> Iterator[int]:
    """The bytes of each top-level function, class and lambda, in the order of the text."""
    stream = BytesIO(mpy)
    _, constants = read_names(stream)
    for _ in range(constants):
        skip_constant(stream)
    _, definitions = _read_code(stream)
    return (size + _FUNCTION_BYTES for size in definitions)


def _read_code(stream: BytesIO) -> tuple[int, list[int]]:
    """The size of one piece of code, and those of the pieces directly inside it."""
    length, flags = divmod(read_number(stream), 8)
    stream.read(length)
    inner = [_read_code(stream) for _ in range(read_number(stream) if flags & 4 else 0)]
    sizes = [own + sum(parts) + _INNER_BYTES * len(parts) for own, parts in inner]
    return -(-length // _BLOCK_BYTES) * _BLOCK_BYTES, sizes
