"""What the compiler knows of Python's own types and modules."""

import builtins
import importlib
import io
from array import array
from collections.abc import Iterable
from functools import cache
from types import GeneratorType

from sim.compiler.analysis.values import PLAIN, Atom, Generator, Instance, Value
from sim.compiler.symbols import is_outside, module_of


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Those of Python's modules that the board has too.
STANDARD_MODULES = words(
    "array binascii collections errno gc io json math os random re struct sys time traceback zlib"
)
# The modules that can store the program's objects, or pick one of them.
_HAND_BACK = ("collections", "random")
# The methods that the firmware may look for on an object that it is given.
DUCK_TYPED_NAMES = words(
    "close flush ioctl keys read readblocks readinto readline seek send throw write writeblocks"
)
# The special methods that the analysis follows call by call. The others count as operators.
PROTOCOL_METHODS = frozenset(
    f"__{name}__"
    for name in words(
        "bool call delitem enter exit float getitem hash index int iter len next repr setitem str"
    )
)
OPERATOR_METHODS = frozenset(
    f"__{prefix}{name}__"
    for name in words("add and divmod floordiv lshift matmul mod mul or pow rshift sub truediv xor")
    for prefix in ("", "r", "i")
) | {
    f"__{name}__"
    for name in words("abs complex contains eq format ge gt invert le lt ne neg pos reversed round")
}


def _names_of(*kinds: object) -> frozenset[str]:
    return frozenset(name for kind in kinds for name in dir(kind))


_PLAIN_NAMES = _names_of(int, float, complex, str, bytes, tuple, range)
_BUFFER_NAMES = _names_of(bytearray, array, memoryview)
_CONTAINER_NAMES = _names_of(list, tuple, set, dict) | {"__next__"}
_GENERATOR_NAMES = frozenset(["send", "throw", "close", "__next__", "__iter__"])


def has_builtin_attribute(value: Value, name: str) -> bool:
    """For a value of one of Python's own types."""
    if isinstance(value, Atom):
        return name in (_PLAIN_NAMES if value is PLAIN else _BUFFER_NAMES)
    return name in (_GENERATOR_NAMES if isinstance(value, Generator) else _CONTAINER_NAMES)


def has_operators(value: Value) -> bool:
    return isinstance(value, Instance) and not OPERATOR_METHODS.isdisjoint(value.of.member_names)


def hands_back(symbol: str) -> bool:
    """Whether it may keep one of the program's objects. The firmware's own modules cannot."""
    return module_of(symbol) in _HAND_BACK if is_outside(symbol) else symbol != "open"


def standard_names(modules: Iterable[str]) -> frozenset[str]:
    """The attributes of all that the builtins and these modules can give."""
    known = sorted(STANDARD_MODULES.intersection(modules))
    everywhere = _names_of(*vars(builtins).values(), GeneratorType, io.FileIO, io.TextIOWrapper)
    return everywhere.union(_BUFFER_NAMES, *map(_names_in_module, known))


@cache
def _names_in_module(name: str) -> frozenset[str]:
    module = importlib.import_module(name)
    return _names_of(module, *vars(module).values())
