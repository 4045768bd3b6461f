"""The firmware's table of names, which keeps every name and short string that it ever compiles."""

import ast
from collections.abc import Iterator, Mapping

# The table grows in pieces of 10, 20, 40… names. The piece after these takes 7.7 KB.
MOST_NAMES = 1270
# How many of the game's names, and their bytes, the firmware has built in. Any other name counts
# as new, so a change is judged on the safe side.
_BUILT_IN_NAMES = 311
_BUILT_IN_BYTES = 2296
_LONGEST_STRING = 10
_ENTRY_BYTES = 6
_PIECE_BYTES = 24
# They run with the heap to themselves.
_APART = ("boot.py", "game/crash.py", "game/view/label_font.py", "lib/adafruit")


def names_in(files: Mapping[str, bytes]) -> set[str]:
    """Those that the table holds once every screen has been opened, and the built-in ones."""
    names = set()
    for path, source in files.items():
        if path.endswith(".py") and not path.startswith(_APART):
            module = path[:-3].removeprefix("lib/").removesuffix("/__init__").replace("/", ".")
            names |= {path, module, *module.split("."), *_names(ast.parse(source))}
    return names


def new_names(names: set[str]) -> int:
    return len(names) - _BUILT_IN_NAMES


def table_bytes(names: set[str]) -> int:
    total = sum(len(name.encode()) + 1 for name in names) - _BUILT_IN_BYTES
    room, piece = 0, 10
    while room < new_names(names):
        total += _PIECE_BYTES + _ENTRY_BYTES * piece
        room += piece
        piece *= 2
    return total


def _names(node: ast.AST) -> Iterator[str]:
    children = list(ast.iter_child_nodes(node))
    text = None
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name):
            yield name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.ExceptHandler(name=str(name)) | ast.keyword(arg=str(name)):
            yield name
        case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
            yield from name.split(".")
        case ast.Constant(value=str(value)):
            text = value
        case ast.JoinedStr(values=parts):
            text = "".join(map(_template, parts))
            children = [part.value for part in parts if isinstance(part, ast.FormattedValue)]
    if text is not None and len(text.encode()) <= _LONGEST_STRING:
        yield text
    for child in children:
        yield from _names(child)


def _template(part: ast.expr) -> str:
    """The board turns an f-string into a call of `format`."""
    match part:
        case ast.Constant(value=str(text)):
            return text
        case ast.FormattedValue(format_spec=ast.JoinedStr(values=parts)):
            return "{:" + "".join(map(_template, parts)) + "}"
    return "{}"
