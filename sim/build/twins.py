"""Moves set-up code into twins: chunks that lend the resident classes their constructors.

Until its twin is loaded, a class's `__init__` is a stub that loads it. A moved method becomes a
function, so a constructor that is running still works if its twin is forgotten meanwhile.
"""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from sim.build.model import (
    EVERY_CHUNK_HAS,
    FETCH,
    FETCHED,
    GLOBAL,
    IN_TWIN,
    MARK,
    Global,
    Module,
    Statement,
    chunk_name,
    mark,
)
from sim.build.pieces import CONSTRUCTOR, INDENT, Piece, pieces_of
from sim.build.plain_classes import PLAIN, PLAIN_CLASS, dissolve_classes
from sim.build.set_up import SUPER_CONSTRUCTOR, SetUp, method_call

# game/loaded.py calls it.
_HOOK = "before_forgetting"
_STUB = """\
def _{twin}(self, *args, **kwargs):
    from {chunk} import {anything}
    type(self).__init__(self, *args, **kwargs)"""
_LOADER = """\
def {name}():
    import {chunk}
    return {chunk}"""


def split_off_twins(
    contents: dict[str, list[Statement]],
    resident: str,
    guests: Container[str],
    modules: Iterable[Module],
    exported: Container[str],
    own_attributes: Container[str],
) -> dict[str, str]:
    """Changes each chunk's `contents`, and adds the twins. Returns each moved symbol's chunk."""
    pieces = {
        chunk: [piece for statement in statements for piece in pieces_of(statement)]
        for chunk, statements in contents.items()
    }
    modules = list(modules)
    shapes = {symbol: shape for module in modules for symbol, shape in module.shapes.items()}
    meanings = (meaning for module in modules for meaning in module.meanings.values())
    rebound = {found.symbol for found in meanings if type(found) is Global and found.rebound}
    everything = [piece for found in pieces.values() for piece in found]
    set_up = SetUp(everything, pieces[resident], shapes)
    later = {piece for chunk, found in pieces.items() if chunk in guests for piece in found}
    twins = set_up.choose(exported, rebound, own_attributes, later)
    for piece in everything:
        if piece.method == CONSTRUCTOR and (base := set_up.inherited_constructor(piece.owner)):
            _redirect_super(piece, base, twins)
    for helper in twins:
        if helper.method not in ("", CONSTRUCTOR):
            call = f"{mark(GLOBAL, helper.symbol)}(\\1, "
            for user in set_up.others_that_name(helper) + [helper]:
                user.lines = method_call(helper.method).sub(call, user.text).split("\n")
    has_plain = dissolve_classes(pieces, twins, resident, guests, exported)
    everything = [piece for found in pieces.values() for piece in found]
    _load_before_calls(everything, twins)
    texts = "".join(piece.text for piece in everything)
    homes = {PLAIN: resident}
    for chunk, found in pieces.items():
        grouped = groupby(found, lambda piece: id(piece.whole))
        contents[chunk] = [s for _, parts in grouped for s in _what_stays(list(parts), twins)]
    if has_plain:
        contents[resident].insert(0, _written(PLAIN_CLASS))
    for twin in sorted(set(twins.values())):
        moved = [piece for piece in pieces[resident] if twins.get(piece) == twin]
        if any(piece.method == CONSTRUCTOR for piece in moved):
            stub = _STUB.format(twin=twin, chunk=_chunk(twin), anything=EVERY_CHUNK_HAS)
            contents[resident].insert(0, _written(stub))
        if (loader := mark(GLOBAL, _loader_of(twin))) in texts:
            homes[_loader_of(twin)] = resident
            contents[resident].insert(0, _written(_LOADER.format(name=loader, chunk=_chunk(twin))))
        contents[_chunk(twin)] = [*map(_as_function, moved), _attaching(twin, resident, moved)]
    return homes | {piece.symbol: _chunk(twin) for piece, twin in twins.items()}


def _chunk(twin: str) -> str:
    return chunk_name(f"new_{twin}")


def _loader_of(twin: str) -> str:
    """The symbol of the resident function that loads a twin and returns it."""
    return f"build:{twin}"


def _load_before_calls(pieces: Iterable[Piece], twins: Mapping[Piece, str]) -> None:
    """A function has no stub, so each call from outside its twin loads that first."""
    homes = {piece.owner: twin for piece, twin in twins.items() if piece.is_function}
    for user in pieces:
        for kind, symbol in user.marks:
            if kind == GLOBAL and symbol in homes and homes[symbol] != twins.get(user):
                callee = f"{mark(GLOBAL, _loader_of(homes[symbol]))}().{mark(IN_TWIN, symbol)}"
                user.lines = user.text.replace(mark(GLOBAL, symbol), callee).split("\n")


def _redirect_super(piece: Piece, base: Piece, twins: Mapping[Piece, str]) -> None:
    """`super()` fails outside its class, and must never find a stub."""
    if base not in twins:
        if piece not in twins:
            return
        callee = f"{mark(GLOBAL, base.owner)}.{CONSTRUCTOR}"
    elif twins[base] == twins.get(piece):
        callee = mark(GLOBAL, base.symbol)
    else:
        callee = f"{mark(FETCH, base.symbol)}; {FETCHED}"
    itself = next(MARK.finditer(piece.lines[0]))[0]
    piece.lines = SUPER_CONSTRUCTOR.sub(f"\\1{callee}({itself}, ", piece.text).split("\n")


def _what_stays(parts: list[Piece], twins: Mapping[Piece, str]) -> list[Statement]:
    lines, numbers = [], []
    for piece in parts:
        if piece not in twins:
            lines += piece.lines
            numbers += piece.source_lines
        elif piece.method:
            is_constructor = piece.method == CONSTRUCTOR
            lines.append(
                INDENT + (f"{CONSTRUCTOR} = _{twins[piece]}" if is_constructor else "pass")
            )
            numbers.append(piece.source_lines[0])
    return [replace(parts[0].whole, text="\n".join(lines), source_lines=numbers)] if lines else []


def _as_function(piece: Piece) -> Statement:
    lines = [line.removeprefix(INDENT) if piece.method else line for line in piece.lines]
    lines[0] = re.sub(r"^def [^(]*", f"def {mark(GLOBAL, piece.symbol)}", lines[0])
    return replace(piece.whole, text="\n".join(lines), source_lines=piece.source_lines)


def _attaching(twin: str, resident: str, moved: list[Piece]) -> Statement:
    slots = {
        f"{mark(GLOBAL, piece.owner)}.{CONSTRUCTOR}": mark(GLOBAL, piece.symbol)
        for piece in moved
        if piece.method == CONSTRUCTOR
    }
    if not slots:
        # The hook also tells a twin from the modules that stay for good.
        return _written(f"def {_HOOK}():\n{INDENT}pass")
    lines = [
        f"from {resident} import _{twin}",
        f"def {_HOOK}():",
        f"{INDENT}{' = '.join(slots)} = _{twin}",
        *(f"{slot} = {function}" for slot, function in slots.items()),
    ]
    return _written("\n".join(lines))


def _written(text: str) -> Statement:
    """Code that has no source."""
    return Statement("", [], False, text, [("", 0)] * len(text.split("\n")))
