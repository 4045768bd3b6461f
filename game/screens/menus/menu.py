"""A menu that fills the screen: a walled yard with a heading, a list and a hint."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.screens.chooser import Chooser
from game.view.backdrop import backdrop
from game.view.text import GOLD, GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

LETTERS = const(21)
# The letters that fit from wall to wall.
WHOLE_LINE = const(23)
ROWS = const(7)
TOP = const(29)


class Menu(Chooser):
    def __init__(
        self, app: App, heading: str, count: int, index: int = 0, top: int = TOP, rows: int = ROWS
    ) -> None:
        app.stage.insert(0, backdrop())
        doubled = Group(scale=2, x=-79, y=10)
        doubled.append(app.font.centred(heading, 0, GOLD))
        app.stage.append(doubled)
        self._hint = app.font.strip(WHOLE_LINE, 11, 110, GREY)
        app.stage.append(self._hint.grid)
        super().__init__(app, app.stage, count, rows, top, LETTERS, index)
        self.move_to(index)

    def hint(self, index: int) -> str:
        return ""

    def back(self) -> None:
        self.app.go("menus.main_menu")

    def move_to(self, index: int) -> None:
        super().move_to(index)
        hint = self.hint(index)
        self._hint.write(" " * ((WHOLE_LINE - len(hint)) // 2) + hint)


def spread(left: str, right: str) -> str:
    """A line with a text at each end."""
    left = left[: LETTERS - len(right) - 1]
    return left + " " * (LETTERS - len(left) - len(right)) + right


def wrap(text: str) -> list[str]:
    """Breaks a text into whole lines. The library's wrapper would take half a second to import."""
    lines = []
    for line in text.split("\n"):
        while len(line) > WHOLE_LINE:
            cut = line[: WHOLE_LINE + 1].rfind(" ")
            cut = cut if cut > 0 else WHOLE_LINE
            lines.append(line[:cut])
            line = line[cut:].lstrip(" ")
        lines.append(line)
    return lines
