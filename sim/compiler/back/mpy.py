"""Runs mpy-cross, and reads what it writes."""

import re
import subprocess
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross  # type: ignore[import-untyped]

# MicroPython's compiler writes "M" here, and otherwise the same bytes as CircuitPython's.
_MAGIC = b"C"
# The firmware keeps a string of up to this length among its names, once for all chunks.
_MAX_NAME_BYTES = 10
_HEADER_BYTES = 4
_CACHED_FILES = 256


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
    stream = BytesIO(mpy[_HEADER_BYTES:])
    count = _read_number(stream)
    _read_number(stream)  # Of constant objects.
    names = set()
    for _ in range(count):
        length, is_numbered = divmod(_read_number(stream), 2)
        if not is_numbered:
            names.add(stream.read(length + 1)[:-1])
    return names


def _read_number(stream: BytesIO) -> int:
    """Seven bits a byte, highest first. The top bit says that more follow."""
    number, more = 0, 1
    while more:
        more, bits = divmod(stream.read(1)[0], 128)
        number = number * 128 + bits
    return number
