"""The parts of Python's own library that the firmware has too."""

import builtins
import importlib
import re
import struct
from collections import OrderedDict, deque, namedtuple
from collections.abc import Callable
from functools import cache
from typing import Any

_SHARED = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS "
    "ETIMEDOUT errorcode",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "re": "compile match search sub",
    "zlib": "decompress",
}
_BUILTINS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod compile complex
    delattr dict dir divmod enumerate eval exec filter float frozenset getattr globals hasattr hash
    hex id int isinstance issubclass len list locals map max memoryview min object oct ord
    pow property range repr round set setattr slice sorted staticmethod str sum super tuple
    type zip Ellipsis NotImplemented ArithmeticError AssertionError AttributeError BaseException
    BrokenPipeError ConnectionError EOFError Exception GeneratorExit ImportError IndentationError
    IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplementedError
    OSError OverflowError RuntimeError StopIteration SyntaxError SystemExit TimeoutError TypeError
    UnicodeError ValueError ZeroDivisionError
"""
# The board has this much free when code.py starts. A PC cannot tell how much it would go on to use.
_FREE_HEAP_BYTES = 146_600
_STRUCT_LAYOUT = re.compile(r"[<>!@]?[0-9bBhHiIlLqQefdsx]*")

Contents = dict[str, Any]


def pick(source: object, names: str) -> Contents:
    return {name: getattr(source, name) for name in names.split()}


def board_builtins() -> Contents:
    # The board's `next` takes no default, and its `iter` no end.
    return pick(builtins, _BUILTINS) | {
        "next": lambda iterator: next(iterator),
        "iter": lambda iterable: iter(iterable),
        "reversed": _reversed,
    }


def _reversed(sequence: Any) -> object:
    """The board counts down from the length, so it would take a dict's keys to be numbers."""
    return (sequence[index] for index in reversed(range(len(sequence))))


def _raising(error: type[Exception], function: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a function raise `error` instead, since the firmware has no `struct.error`."""

    def call(layout: str, *arguments: Any, **keywords: Any) -> Any:
        if not _STRUCT_LAYOUT.fullmatch(layout):
            raise ValueError("bad typecode")
        try:
            return function(layout, *arguments, **keywords)
        except struct.error as cause:
            raise error(str(cause)) from None

    return call


def _pack_into(layout: str, buffer: bytearray, offset: int, *values: object) -> None:
    """On the board a string is a buffer too."""
    buffers = (value.encode() if isinstance(value, str) else value for value in values)
    struct.pack_into(layout, buffer, offset, *buffers)


@cache
def library_modules() -> dict[str, Contents]:
    modules = {name: pick(importlib.import_module(name), kept) for name, kept in _SHARED.items()}
    return modules | {
        "__future__": {"annotations": True},
        # The board has no `typing`: the build strips this one name, and the code under it.
        "typing": {"TYPE_CHECKING": False},
        "collections": {
            "OrderedDict": OrderedDict,
            "namedtuple": namedtuple,
            # The board's deque must be given its length.
            "deque": lambda items, length, /: deque(items, length),
        },
        "micropython": {"const": lambda value: value},
        "gc": dict.fromkeys(("collect", "enable", "disable"), lambda: None)
        | {"isenabled": lambda: True, "mem_free": lambda: _FREE_HEAP_BYTES, "mem_alloc": lambda: 0},
        "struct": {
            "calcsize": _raising(ValueError, struct.calcsize),
            "pack": _raising(OverflowError, struct.pack),
            "pack_into": _raising(RuntimeError, _pack_into),
            "unpack": _raising(RuntimeError, struct.unpack),
            "unpack_from": _raising(RuntimeError, struct.unpack_from),
        },
    }
