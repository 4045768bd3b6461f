"""Writes each chunk as Python and as a .mpy file, and a table that leads back to the source."""

import ast
import struct
import warnings
from collections import defaultdict
from collections.abc import Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from sim.compiler.back.firmware_names import BUILT_IN_NAMES
from sim.compiler.back.line_numbers import with_first_lines_only
from sim.compiler.back.mpy import Rejected, compile_python, is_a_name, names_in, with_names
from sim.compiler.back.sizes import Definition, definitions_in
from sim.compiler.passes.link import ANCHOR
from sim.compiler.program import Chunk, Program, Refusal
from sim.compiler.trees import load, parse_at, statements, walk

LINE_TABLE = "lines.bin"
# The fault may be in another function, which was merged into the one that follows these words.
DURING = ", during "
_NAMES_MODULE = "Names"
_NAMES_TEXT = f"""\
import sys
def {ANCHOR}():
    sys.modules[__name__] = None
    del sys.modules[__name__]
"""
_PRINTABLE = [chr(code) for code in range(32, 127)]
# mpy-cross makes an object of a string that is too long for a name. The padding is then cut out.
_PADDING = "\x01padding\x02\x03\x04"
# What comes before a string object's length in a .mpy file.
_STRING_TAG = 5
# A path and a line in the source; or else "path, during function" and 0.
Place = tuple[str, int]


@dataclass(frozen=True)
class Output:
    # By path in the program's folder.
    files: dict[str, bytes]
    # Each chunk's Python, by the path of its file with .py for .mpy.
    text: dict[str, str]
    # What each chunk is, by that same path: one of its modules, and any group of set-up code.
    labels: dict[str, str]
    # The top-level functions and classes of each chunk, by its name in `sys.modules`.
    definitions: dict[str, list[Definition]]


@dataclass
class _Text:
    chunk: Chunk
    tree: ast.Module
    text: str
    # For each line.
    places: list[Place]

    @property
    def stem(self) -> str:
        return self.chunk.name.replace(".", "/")


def write(program: Program, folder: str, has_all_lines: bool) -> Output:
    """`folder` is where the files will be on the board. For `has_all_lines`, see the driver."""
    bodies: dict[Chunk, list[ast.stmt]] = defaultdict(list)
    for statement in program.statements:
        bodies[statement.chunk].append(statement.node)
    first = next(bodies[chunk] for chunk in program.chunks if chunk.name == program.entries[0])
    loading = f"from {_NAMES_MODULE} import {ANCHOR}\n{ANCHOR}()\n{ANCHOR} = b'.'"
    first[:1] = parse_at(first[0], loading)
    texts = [_as_text(program, chunk, bodies[chunk]) for chunk in program.chunks]
    with ThreadPoolExecutor() as workers:
        lasting = [one for one in texts if one.chunk.is_lasting]
        compiled = dict(zip(map(id, lasting), workers.map(_compiled, lasting), strict=True))
        held = {name.decode() for content in compiled.values() for name in names_in(content)}
        held |= BUILT_IN_NAMES | set(_PRINTABLE)
        others = [one for one in texts if not one.chunk.is_lasting]
        results = workers.map(lambda one: _compiled_with_own_strings(one, held), others)
        compiled |= zip(map(id, others), results, strict=True)
    for one in texts:
        if not has_all_lines and (one.chunk.is_lasting or one.chunk.set_up_for):
            compiled[id(one)] = with_first_lines_only(compiled[id(one)])
            one.places = _functions_by_line(program, one)
    files = {f"{one.stem}.mpy": compiled[id(one)] for one in texts}
    text = {f"{one.stem}.py": one.text for one in texts}
    text[f"{_NAMES_MODULE}.py"] = _NAMES_TEXT
    files[f"{_NAMES_MODULE}.mpy"] = _all_names(files, folder)
    files[LINE_TABLE] = _line_table(
        {one.chunk.name: one.places for one in texts}, _short_words(program)
    )
    labels = {f"{one.stem}.py": one.chunk.label for one in texts}
    definitions = {
        one.chunk.name: definitions_in(program, bodies[one.chunk], compiled[id(one)])
        for one in texts
    }
    return Output(files, text, labels, definitions)


def _as_text(program: Program, chunk: Chunk, body: list[ast.stmt]) -> _Text:
    for node in statements(body):
        node.type_comment = None
        if type(node) is ast.Assign and type(node.targets[0]) is type(node.value) is ast.Tuple:
            # With the brackets that `unparse` would write, `a, b = b, a` allocates a tuple.
            node.value = load(ast.unparse(node.value)[1:-1] or "()")
    lines = ast.unparse(ast.Module(body, [])).split("\n")
    text = "".join(f"{line}\n" for line in lines if line)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(text)
    pairs = zip(statements(tree.body), statements(body), strict=True)
    starts = {written.lineno: source.lineno for written, source in pairs}
    linenos = [body[0].lineno]
    for number in range(1, text.count("\n") + 1):
        linenos.append(starts.get(number, linenos[-1]))
    return _Text(chunk, tree, text, [program.place(lineno) for lineno in linenos[1:]])


def _functions_by_line(program: Program, chunk: _Text) -> list[Place]:
    """Returns the function that each line is in, as the source calls it."""
    places = [(f"{chunk.chunk.label}{DURING}loading", 0)] * len(chunk.places)
    # Each function comes before those inside it.
    for node in statements(chunk.tree.body):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            path, line = chunk.places[node.lineno - 1]
            place = (f"{path}{DURING}{program.defined_names.get((path, line), line)}", 0)
            lines = range(node.lineno - 1, node.end_lineno or 0)
            places[lines.start : lines.stop] = [place] * len(lines)
    return places


def _compiled(chunk: _Text, text: str | None = None) -> bytes:
    try:
        # Tracebacks give the module's name for its file, which spares a name.
        return compile_python((text or chunk.text).encode(), chunk.chunk.name)
    except Rejected as error:
        place = chunk.places[min(error.line, len(chunk.places)) - 1]
        raise Refusal(
            *place, f"the board cannot run this ({error}). Write it more plainly"
        ) from None


def _compiled_with_own_strings(chunk: _Text, held: Container[str]) -> bytes:
    """Its short strings become objects that go with it, unless they are `held` as names."""
    lines = [line.encode() for line in chunk.text.split("\n")]
    strings = [
        node
        for node in walk(chunk.tree)
        if type(node) is ast.Constant and isinstance(node.value, str)
        if node.value and is_a_name(node.value) and node.value not in held
    ]
    for node in sorted(strings, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        padded = repr(str(node.value) + _PADDING).encode()
        lines[node.lineno - 1] = line[: node.col_offset] + padded + line[node.end_col_offset :]
    content = _compiled(chunk, b"\n".join(lines).decode())
    for value in sorted({str(node.value) for node in strings}):
        content = content.replace(_as_object(value + _PADDING), _as_object(value))
    return content


def _as_object(value: str) -> bytes:
    data = value.encode()
    return bytes([_STRING_TAG, len(data)]) + data + b"\0"


def _all_names(files: Mapping[str, bytes], folder: str) -> bytes:
    """A module that fills the firmware's table of names while the heap is empty, and then goes.

    The table grows in large pieces that are never freed, for which a full heap may have no room.
    An import adds its file's path, and a loop over a string adds each character.
    """
    names = {name.decode() for content in files.values() for name in names_in(content)}
    names.update(f"{folder}/{path}" for path in files)
    wanted = [name.encode() for name in sorted(names.union(_PRINTABLE) - BUILT_IN_NAMES)]
    return with_names(compile_python(_NAMES_TEXT.encode(), _NAMES_MODULE), wanted)


def _short_words(program: Program) -> list[str]:
    """The short names as an error's message may have them: in quotes, and a class's bare too."""
    classes = {node.name for node in program.long_names if isinstance(node, ast.ClassDef)}
    return sorted({f"'{name}'" for name in program.short_names} | (classes & program.short_names))


def _line_table(chunks: Mapping[str, list[Place]], short_words: list[str]) -> bytes:
    """The reader on the board describes the format."""
    paths = "".join(f"{word}\n" for word in [*short_words, ""]).encode()
    offsets = {}
    for path in sorted({path for places in chunks.values() for path, _ in places}):
        offsets[path] = 2 + len(paths)
        paths += f"{path}\n".encode()
    parts = [struct.pack("<H", 2 + len(paths)), paths]
    for chunk, places in chunks.items():
        parts += [f"{chunk}\n".encode(), struct.pack("<H", len(places))]
        parts += [struct.pack("<HH", offsets[path], line) for path, line in places]
    return b"".join(parts)
