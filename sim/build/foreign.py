"""The attribute names that may be someone else's: Python's or the firmware's."""

import ast
import io
from array import array
from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import GeneratorType

from sim.build.syntax import bound_names

_SIMULATOR = Path(__file__).resolve().parents[1]
# The simulator runs the same source, so these hold all that the game uses of the firmware.
_STAND_INS = (
    "firmware/*.py",
    *(f"machine/{name}.py" for name in ("hardware", "drive", "open_files", "interpreter")),
)
_BUILTIN_TYPES = (
    *(int, float, str, bytes, bytearray, memoryview, array, range, slice, property),
    *(tuple, list, dict, set, deque, GeneratorType, OSError, StopIteration),
    *(io.BytesIO, io.StringIO, io.FileIO),
)


@cache
def foreign_names() -> frozenset[str]:
    files = [file for pattern in _STAND_INS for file in _SIMULATOR.glob(pattern)]
    names = {name for kind in _BUILTIN_TYPES for name in dir(kind)}
    for file in files:
        names.update(_attributes_in(ast.parse(file.read_bytes())))
    return frozenset(name for name in names if not name.startswith("_"))


def _attributes_in(tree: ast.Module) -> Iterator[str]:
    """Every name that the code could give to a module or an object."""
    for node in ast.walk(tree):
        match node:
            case ast.Module(body) | ast.ClassDef(body=body):
                yield from bound_names(body)
            case ast.Attribute(_, name, ast.Store()) | ast.keyword(str(name)):
                yield name
            case ast.Constant(str(text)):
                yield text
