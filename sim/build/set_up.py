"""Chooses the set-up code that leaves the resident chunk. Play calls no constructor."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping

from sim.build.model import ATTRIBUTE, BUILTIN, GLOBAL, PARAMETER, Shape, lineage, mark
from sim.build.pieces import CONSTRUCTOR, Piece

_POWER_ON = "start"
# The twin for the set-up code of a package or a module. That of pages and menus stays.
_TWINS = {
    **dict.fromkeys(("game.physics", "game.rules", "game.ai", "game.modes"), "rules"),
    # The list and the editor check a level, and have no room for the rest of the rules' twin.
    **dict.fromkeys(("game.rules.level", "game.physics.tilemap"), "level"),
    **dict.fromkeys(("game.view", "game.screens.scene"), "view"),
    **dict.fromkeys(("handheld", "game.app", "game.edition"), _POWER_ON),
    # Pages, the pause and the fault screen make these too, and have no use for a whole twin.
    **dict.fromkeys(("game.view.font", "game.view.pictures"), ""),
    # The arcade's menu makes a run, and has no room for a whole twin.
    "game.modes.highlights": "",
    # More than one twin makes these, and two twins must not be in the heap at once.
    **dict.fromkeys(("game.physics.flight", "game.physics.path", "game.rules.dice"), ""),
}
# Like constructors, these functions are set-up code.
SET_UP_FUNCTIONS = (
    "game.modes.opening:safe_heading",
    "game.rules.maze:make_maze",
    "handheld.handheld:open_handheld",
)
_SUPER = mark(BUILTIN, "super")
SUPER_CONSTRUCTOR = re.compile(f"(?m)^( +){_SUPER}\\(\\)\\.{CONSTRUCTOR}\\(")
# A closure, or a generator that it makes or runs, would keep the whole twin in the heap.
# `global` and `super` need their own module and class.
_TIED = re.compile(rf"\b(lambda|yield)\b|\n +(def|class|global) |{_SUPER}|{mark(BUILTIN, 'next')}")
# A default that is an object, or a name in the class, cannot be made again elsewhere.
_TIED_DEFAULT = re.compile(f"=[^,]*([\\[{{]|\0\\(|\0{ATTRIBUTE})")
_CALLED_METHOD = re.compile(f"\\.\0{ATTRIBUTE}(\\w+)\0\\(")


def method_call(name: str) -> re.Pattern[str]:
    """Matches `a.b.name(`, where `a` is a local, and captures `a.b`."""
    receiver = f"(?:\0{PARAMETER}[^\0]*\0|\\w+_L)(?:\\.\0{ATTRIBUTE}\\w+\0)*"
    return re.compile(f"(?<![.\\w\0])({receiver})\\.{mark(ATTRIBUTE, name)}\\(")


class SetUp:
    def __init__(
        self, pieces: Iterable[Piece], resident: Collection[Piece], shapes: Mapping[str, Shape]
    ) -> None:
        self._resident = resident
        self._shapes = shapes
        self.users: dict[tuple[str, str], list[Piece]] = defaultdict(list)
        self._parts: dict[str, list[Piece]] = defaultdict(list)
        self._methods: dict[str, list[Piece]] = defaultdict(list)
        self._all = list(pieces)
        for piece in self._all:
            self._parts[piece.owner].append(piece)
            self._methods[piece.method].append(piece)
            for found in piece.marks:
                self.users[found].append(piece)

    def choose(
        self,
        exported: Container[str],
        rebound: Collection[str],
        own_attributes: Container[str],
        guests: Container[Piece],
    ) -> dict[Piece, str]:
        """The pieces that move, each with its twin.

        `exported` symbols are fetched by name. `guests` are in later chunks, and can load a twin.
        """
        needed = self._run_while_loading() | self._oddly_named_constructors()
        movable = [
            piece
            for piece in self._resident
            if (piece.method or piece.is_function)
            and piece not in needed
            and not any((GLOBAL, symbol) in piece.marks for symbol in rebound)
            and not _TIED.search(SUPER_CONSTRUCTOR.sub("", piece.text))
            and not _TIED_DEFAULT.search(piece.lines[0])
        ]
        helpers = {
            piece: self.others_that_name(piece)
            for piece in movable
            if (piece.method in own_attributes if piece.method else piece.owner not in exported)
        }
        helpers = {
            piece: users
            for piece, users in helpers.items()
            if users and all(_only_calls(user, piece) for user in [piece, *users])
        }
        roots = [piece for piece in movable if piece.method == CONSTRUCTOR] + [
            piece
            for piece, users in helpers.items()
            if _is_set_up(piece) and all(user in guests or user in self._resident for user in users)
        ]
        twins = {piece: twin for piece in roots if (twin := _twin_of(piece.whole.module))}
        makers = {
            piece: [user for user in self.users[GLOBAL, piece.owner] if not _defines(user, piece)]
            for piece in twins
            if piece.owner not in exported
        }
        while early := [
            piece
            for piece, users in makers.items()
            if twins[piece] != _POWER_ON and {twins.get(user) for user in users} == {_POWER_ON}
        ]:
            twins |= dict.fromkeys(early, _POWER_ON)
        while more := {
            piece: twin
            for piece, users in helpers.items()
            if piece not in twins and (twin := _only_twin(piece, users, twins, guests))
        }:
            twins |= more
        return twins

    def inherited_constructor(self, owner: str) -> Piece | None:
        """What `super().__init__` means in a class, if that is plain and the program's own."""
        while owner in self._shapes and len(self._shapes[owner].bases) == 1:
            (owner,) = self._shapes[owner].bases
            for piece in self._parts.get(owner, ()):
                if piece.method == CONSTRUCTOR:
                    return piece
        return None

    def others_that_name(self, piece: Piece) -> list[Piece]:
        found = (ATTRIBUTE, piece.method) if piece.method else (GLOBAL, piece.owner)
        return [user for user in self.users[found] if user is not piece]

    def _run_while_loading(self) -> set[Piece]:
        """What may run before the resident chunk is whole, when no twin can be loaded yet."""
        waiting = [
            piece
            for piece in self._resident
            if not (piece.whole.droppable or piece.method or piece.is_function)
        ]
        reached: set[Piece] = set()
        while waiting:
            piece = waiting.pop()
            if piece not in reached:
                reached.add(piece)
                symbols = [subject for kind, subject in piece.marks if kind == GLOBAL]
                for symbol in filter(None, [piece.owner, *symbols]):
                    waiting += [p for p in self._parts[symbol] if p.method in ("", CONSTRUCTOR)]
                for name in _CALLED_METHOD.findall(piece.text):
                    waiting += self._methods[name]
        return reached

    def _oddly_named_constructors(self) -> set[Piece]:
        """Those of every class around a `Base.__init__` or the like, which must not find a stub."""
        classes = [
            symbol
            for piece in filter(self._names_a_constructor, self._all)
            for kind, symbol in [(GLOBAL, piece.owner), *piece.marks]
            if kind == GLOBAL
        ]
        for symbol in classes:
            classes += set(self._shapes.get(symbol, Shape()).bases) - set(classes)
        return {piece for piece in self._methods[CONSTRUCTOR] if piece.owner in classes}

    def _names_a_constructor(self, piece: Piece) -> bool:
        text = piece.text
        if piece.method == CONSTRUCTOR and self.inherited_constructor(piece.owner):
            text = SUPER_CONSTRUCTOR.sub("", text)
        return f".{CONSTRUCTOR}" in text


def _twin_of(module: str) -> str:
    return next((_TWINS[name] for name in reversed(lineage(module)) if name in _TWINS), "")


def _is_set_up(piece: Piece) -> bool:
    return piece.method == CONSTRUCTOR or piece.symbol in SET_UP_FUNCTIONS


def _only_twin(
    helper: Piece, users: list[Piece], twins: Mapping[Piece, str], guests: Container[Piece]
) -> str:
    """The twin that has all of a helper's users, if one has. A guest's set-up can load it."""
    own = _twin_of(helper.whole.module) if helper.is_function else ""
    near = [user for user in users if not (own and user in guests and _is_set_up(user))]
    found = {twins.get(user, "") for user in near}
    return found.pop() if len(found) == 1 and (near == users or found == {own}) else ""


def _defines(piece: Piece, member: Piece) -> bool:
    return piece is member or piece.owner == member.owner and piece.lines[0].startswith("class ")


def _only_calls(user: Piece, helper: Piece) -> bool:
    text = "\n".join(user.lines[1:]) if user is helper else user.text
    if helper.method:
        calls = len(method_call(helper.method).findall(text))
        return calls == text.count(mark(ATTRIBUTE, helper.method))
    return text.count(mark(GLOBAL, helper.owner) + "(") == text.count(mark(GLOBAL, helper.owner))
