"""Runs mpy-cross, and reads what it writes."""

import re
import subprocess
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

# MicroPython's compiler writes "M" here, and otherwise the same bytes as CircuitPython's.
_MAGIC = b"C"
# The firmware keeps a string of up to this length among its names, once for all chunks.
_MAX_NAME_BYTES = 10
_HEADER_BYTES = 4
_CACHED_FILES = 256
_TUPLE_TAG = 10
# The tags of constants that have a length and then so many bytes, and how many follow those.
_PADDING_BY_TAG = {5: 1, 6: 1, 7: 0, 8: 0, 9: 0}


class Rejected(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def is_a_name(text: str) -> bool:
    """Whether the firmware keeps such a string for good, in its table of names."""
    return len(text.encode("utf-8", "surrogatepass")) <= _MAX_NAME_BYTES


@lru_cache(_CACHED_FILES)
def compile_python(source: bytes, name: str) -> bytes:
    """The .mpy file for `source`, which tracebacks will call `name`."""
    # The import is here because some PCs have no mpy-cross, and use the rest all the same.
    import mpy_cross  # type: ignore[import-untyped]

    with TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        words = ("-X", "heapsize=16M", "-s", name, "-o", "out.mpy", "in.py")
        process = mpy_cross.run(*words, cwd=scratch, stderr=subprocess.PIPE)
        _, errors = process.communicate()
        if process.returncode:
            report = errors.decode("utf-8", "replace").strip() or "mpy-cross failed"
            line = re.search(r", line (\d+)", report)
            raise Rejected(int(line[1]) if line else 1, report.splitlines()[-1])
        return _MAGIC + Path(scratch, "out.mpy").read_bytes()[1:]


def names_in(mpy: bytes) -> set[bytes]:
    """The names that a .mpy file spells out. The few that every firmware has go by number."""
    return set(filter(None, read_names(BytesIO(mpy))[0]))


def with_names(mpy: bytes, names: list[bytes]) -> bytes:
    """The file with more names, which its code does not use."""
    stream = BytesIO(mpy)
    own, _ = read_names(stream)
    start, end = _HEADER_BYTES + len(as_number(len(own))), stream.tell()
    added = b"".join(as_number(2 * len(name)) + name + b"\0" for name in names)
    return (
        mpy[:_HEADER_BYTES] + as_number(len(own) + len(names)) + mpy[start:end] + added + mpy[end:]
    )


def read_names(stream: BytesIO) -> tuple[list[bytes], int]:
    """Reads a file up to its constant objects. Returns its names, and how many those are."""
    stream.seek(_HEADER_BYTES)
    count, constants = read_number(stream), read_number(stream)
    names = []
    for _ in range(count):
        length, is_numbered = divmod(read_number(stream), 2)
        names.append(b"" if is_numbered else stream.read(length + 1)[:-1])
    return names, constants


def as_number(value: int) -> bytes:
    places = range(max(value.bit_length() - 1, 0) // 7, -1, -1)
    return bytes(value >> 7 * place & 127 | (128 if place else 0) for place in places)


def read_number(stream: BytesIO) -> int:
    """Seven bits a byte, highest first. The top bit says that more follow."""
    number, more = 0, 1
    while more:
        more, bits = divmod(stream.read(1)[0], 128)
        number = number * 128 + bits
    return number


def skip_constant(stream: BytesIO) -> None:
    (tag,) = stream.read(1)
    if tag == _TUPLE_TAG:
        for _ in range(read_number(stream)):
            skip_constant(stream)
    elif tag in _PADDING_BY_TAG:
        stream.read(read_number(stream) + _PADDING_BY_TAG[tag])
