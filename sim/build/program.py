"""Turns the game's source into the compiled modules that the board runs. See docs/build.md."""

import gc
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sim.build.compiler import Rejected, compile_python, names_in
from sim.build.linking import Line, Linker
from sim.build.model import refusal
from sim.build.modules import Modules
from sim.build.strings import compile_with_own_strings

# How the chunks' names start that are loaded when the heap is at its fullest. Their short strings
# stay names, which take a quarter of the room of objects.
_IN_PLAY = ("New", "Flow", "Lair")


@dataclass(frozen=True)
class Program:
    # By path in a folder that is first on sys.path.
    files: dict[str, bytes]
    # Each chunk's Python, by the path of its file with .py for .mpy.
    text: dict[str, str]


def build_program(sources: Mapping[str, bytes], entries: Sequence[str]) -> Program:
    """Builds what `entries` need of `sources`, which are by path in the repository.

    Outside code can import an entry and use its public names. What the first imports stays loaded.
    """
    # A build makes a million objects and next to no cycles. Looking for them took a third of it.
    gc.disable()
    try:
        return _build(tuple(sources.items()), tuple(entries))
    finally:
        gc.enable()


# Under --watch, a save of art or sound leaves the program as it was.
@lru_cache(1)
def _build(sources: tuple[tuple[str, bytes], ...], entries: tuple[str, ...]) -> Program:
    linker = Linker(Modules(dict(sources)), entries)
    chunks = {chunk: list(linker.lines(chunk)) for chunk in sorted(linker.chunks)}
    program = Program({"lines.bin": _line_table(chunks)}, {})
    held: set[bytes] = set()
    in_play = [chunk for chunk in chunks if chunk == entries[0] or chunk.startswith(_IN_PLAY)]
    for chunk in dict.fromkeys([*in_play, *chunks]):
        lines = chunks[chunk]
        stem = chunk.replace(".", "/")
        text = program.text[f"{stem}.py"] = "".join(f"{line}\n" for line, _, _ in lines)
        try:
            # Tracebacks give the module's name for its file, which spares a name.
            if chunk in in_play:
                compiled = compile_python(text.encode(), chunk)
                held |= names_in(compiled)
            else:
                compiled = compile_with_own_strings(text, chunk, held)
        except Rejected as error:
            _, path, line = lines[min(error.line, len(lines)) - 1]
            raise refusal(path, line, str(error)) from None
        program.files[f"{stem}.mpy"] = compiled
    return program


def count_names(program: Program) -> int:
    """How many distinct names the compiled files hold. The firmware has some of them built in."""
    compiled = [content for path, content in program.files.items() if path.endswith(".mpy")]
    return len({name for content in compiled for name in names_in(content)})


def _line_table(chunks: Mapping[str, list[Line]]) -> bytes:
    """The content of lines.bin, which game/origins.py describes and reads."""
    paths = b""
    offsets = {}
    for path in sorted({path for lines in chunks.values() for _, path, _ in lines}):
        offsets[path] = 2 + len(paths)
        paths += f"{path}\n".encode()
    parts = [struct.pack("<H", 2 + len(paths)), paths]
    for chunk, lines in chunks.items():
        parts += [f"{chunk}\n".encode(), struct.pack("<H", len(lines))]
        parts += [struct.pack("<HH", offsets[path], line) for _, path, line in lines]
    return b"".join(parts)
