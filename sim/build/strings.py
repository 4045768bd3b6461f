"""Keeps a chunk's short strings out of the firmware's table of names, so that they go with it.

The compiler makes a name of a string of up to 10 bytes, and an object of a longer one. So the
string is compiled with padding, which is then cut from the file.
"""

import ast
import re
from collections.abc import Container

from sim.build.compiler import LONGEST_NAME_BYTES, compile_python

# A literal as ast.unparse writes it. A chunk has no comments and no f-strings.
_LITERAL = re.compile(r"""b?(['"])(?:(?!\1)[^\\]|\\.)*\1""")
_PADDING = "\x01padding\x02\x03\x04"
# What comes before a string object's length in a .mpy file.
_STRING_TAG = 5


def compile_with_own_strings(text: str, chunk: str, held: Container[bytes]) -> bytes:
    """The chunk's .mpy file. Strings that are `held` as names anyway stay names."""
    padded = set()

    def pad(literal: re.Match[str]) -> str:
        value = ast.literal_eval(literal[0])
        if isinstance(value, bytes) or value.encode() in held:
            return literal[0]
        if not 0 < len(value.encode()) <= LONGEST_NAME_BYTES:
            return literal[0]
        padded.add(value)
        return repr(value + _PADDING)

    compiled = compile_python(_LITERAL.sub(pad, text).encode(), chunk)
    for value in sorted(padded):
        compiled = compiled.replace(_as_object(value + _PADDING), _as_object(value))
    return compiled


def _as_object(value: str) -> bytes:
    data = value.encode()
    return bytes([_STRING_TAG, len(data)]) + data + b"\0"
