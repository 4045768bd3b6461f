"""The names of the firmware's modules and attributes, which the compiler must not rename.

The simulator runs the same source, so its stand-ins have all that the game uses of the firmware.
"""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_SIMULATOR = Path(__file__).resolve().parents[1]
_STAND_INS = (
    "firmware/*.py",
    *(f"machine/{name}.py" for name in ("hardware", "drive", "open_files", "interpreter")),
)


@cache
def firmware_names() -> frozenset[str]:
    files = [file for pattern in _STAND_INS for file in _SIMULATOR.glob(pattern)]
    return frozenset(name for file in files for name in _names_in(ast.parse(file.read_bytes())))


def _names_in(tree: ast.Module) -> Iterator[str]:
    """Yields every name that the code could give to a module, or to one of its attributes."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.alias(name):
                yield name
            case ast.Attribute(_, name, ast.Store()) | ast.keyword(str(name)):
                yield name
            case ast.Constant(str(text)):
                yield text
        for member in node.body if isinstance(node, ast.Module | ast.ClassDef) else ():
            if isinstance(member, ast.Assign | ast.AnnAssign):
                yield from (one.id for one in ast.walk(member) if isinstance(one, ast.Name))
