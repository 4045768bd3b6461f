"""The firmware's table of names, which keeps every name that it ever loads."""

from collections.abc import Mapping

from sim.build.built_in import BUILT_IN_NAMES
from sim.build.compiler import compile_python, names_in

# The table grows in pieces of 10, 20, 40… names.
_FIRST_PIECE_NAMES = 10
_ENTRY_BYTES = 6
_PIECE_BYTES = 24


def names_in_a_long_run(drive: Mapping[str, bytes]) -> set[bytes]:
    """The names that the table holds once code.py has run and every module has been loaded.

    Errs high, as the firmware has more names built in than the build knows of.
    """
    names = names_in(compile_python(drive["code.py"], "code.py"))
    for path, content in drive.items():
        if path.endswith(".mpy"):
            # An import adds the file's path, and the module's full name and last name.
            parts = path.removesuffix(".mpy").split("/")[1:]
            added = (f"/{path}", ".".join(parts), *parts)
            names.update(names_in(content), (name.encode() for name in added))
    return names - {name.encode() for name in BUILT_IN_NAMES}


def names_file(drive: Mapping[str, bytes]) -> bytes:
    """A line for each of those names."""
    return b"".join(
        name + b"\n" for name in sorted(names_in_a_long_run(drive)) if b"\n" not in name
    )


def table_bytes(names: int, letters: int) -> int:
    """The heap that so many names take, with so many bytes of text between them."""
    total, room, piece = letters, 0, _FIRST_PIECE_NAMES
    while room < names:
        total += _PIECE_BYTES + _ENTRY_BYTES * piece
        room += piece
        piece *= 2
    return total
