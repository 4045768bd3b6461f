"""Makes a function of each class that has nothing but a constructor, and is only ever called.

Its objects are of its base, or else of one empty class, since each class takes about 100 bytes.
"""

import re
from collections import defaultdict
from collections.abc import Container

from sim.build.model import BUILTIN, GLOBAL, MARK, mark
from sim.build.pieces import CONSTRUCTOR, INDENT, Piece

PLAIN = "build:Plain"
PLAIN_CLASS = f"class {mark(GLOBAL, PLAIN)}:\n{INDENT}del __module__, __qualname__"
_HEADING = re.compile(f"class \0{GLOBAL}[^\0]*\0(?:\\((\0{GLOBAL}[^\0]*:[^\0]*\0)\\))?:")
_BARE_RETURN = re.compile(r"(?m)^( +return)( None)?$")
_OBJECT = mark(BUILTIN, "object")
_FILLER = re.compile(rf"{INDENT}(del __module__, __qualname__|pass)")
# These could tell the classes apart, or have a `return` that is not the constructor's.
_TELLS = re.compile(r"\.__class__|\n +(def|class) |\0bsuper\0|\0btype\0")


def dissolve_classes(
    pieces: dict[str, list[Piece]],
    twins: dict[Piece, str],
    resident: str,
    guests: Container[str],
    exported: Container[str],
) -> bool:
    """Changes the `pieces` of the resident chunk and its guests. Returns whether it did."""
    users: dict[str, list[Piece]] = defaultdict(list)
    parts: dict[str, list[Piece]] = defaultdict(list)
    homes = {piece: chunk for chunk, found in pieces.items() for piece in found}
    for piece in homes:
        if piece not in twins or piece.method == CONSTRUCTOR:
            parts[piece.owner].append(piece)
        for kind, symbol in set(MARK.findall(piece.text)):
            if kind == GLOBAL:
                users[symbol].append(piece)
    changed = False
    chunks = {chunk for chunk in pieces if chunk == resident or chunk in guests}
    # The resident ones first: without any, the shared class is not worth its place there.
    for symbol in sorted(parts, key=lambda symbol: homes[parts[symbol][0]] != resident):
        head, *members = parts[symbol]
        if homes[head] != resident and not changed:
            break
        members = [piece for piece in members if not _FILLER.fullmatch(piece.text)]
        heading = _HEADING.fullmatch(head.text)
        if not heading or homes[head] not in chunks:
            continue
        if symbol in exported or [piece.method for piece in members] != [CONSTRUCTOR]:
            continue
        callers = [user for user in users[symbol] if user is not head]
        twin = twins.get(members[0])
        far = [user for user in callers if twin and twins.get(user) != twin]
        if _can_be_function(members[0], callers) and all(homes[user] in chunks for user in far):
            function = _as_function(members[0], heading[1])
            if members[0] in twins:
                twins[function] = twins.pop(members[0])
            found = pieces[homes[head]]
            found[found.index(head)] = function
            found[:] = [piece for piece in found if piece not in parts[symbol]]
            homes[function] = homes[head]
            for others in users.values():
                others[:] = [function if user is members[0] else user for user in others]
            changed = True
    return changed


def _can_be_function(constructor: Piece, callers: list[Piece]) -> bool:
    name = mark(GLOBAL, constructor.owner)
    return (
        constructor.lines[0].startswith(f"{INDENT}def {CONSTRUCTOR}(\0")
        and not _TELLS.search(constructor.text)
        and all(user.text.count(name) == user.text.count(f"{name}(") for user in callers)
    )


def _as_function(constructor: Piece, base: str | None) -> Piece:
    new = f"{_OBJECT}.__new__({base})" if base else f"{mark(GLOBAL, PLAIN)}()"
    head, *body = (line.removeprefix(INDENT) for line in constructor.lines)
    itself = next(MARK.finditer(head))
    parameters = head[itself.end() :].removeprefix(", ")
    lines = [
        f"def {mark(GLOBAL, constructor.owner)}({parameters}",
        f"{INDENT}{itself[0]} = {new}",
        *(_BARE_RETURN.sub(f"\\1 {itself[0]}", line) for line in body),
        f"{INDENT}return {itself[0]}",
    ]
    places = constructor.source_lines
    return Piece(constructor.whole, lines, [places[0], *places, places[-1]], constructor.owner)
