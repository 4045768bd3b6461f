"""The trick shots, with the stars won."""

from __future__ import annotations

from micropython import const

from game.modes.levels import TRICKS
from game.save.progress import STARS
from game.screens.menus.menu import Menu, spread
from game.view.backdrop import HOLLOW_STAR, LOCK, STAR

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

# So that one hard puzzle does not bar the way.
_OPEN_UNSOLVED = 3


class TrickMenu(Menu):
    def __init__(self, app: App, index: int = -1) -> None:
        self.stars = list(app.numbers[STARS : STARS + TRICKS])
        if index < 0:
            index = self.stars.index(0) if 0 in self.stars else 0
        super().__init__(app, "Trick shot", TRICKS, index)

    def line(self, index: int) -> str:
        if not self._is_open(index):
            return spread(f"{index + 1:2}", LOCK + " ")
        stars = self.stars[index]
        return spread(f"{index + 1:2} {name(index + 1)}", STAR * stars + HOLLOW_STAR * (3 - stars))

    def hint(self, index: int) -> str:
        if self._is_open(index):
            return f"{sum(self.stars)} of {3 * TRICKS} stars"
        return "Solve more to open it"

    def choose(self, index: int) -> None:
        if self._is_open(index):
            self.app.go("matches.trick", index + 1)
        else:
            self.app.sound.play("refuse")

    def _is_open(self, index: int) -> bool:
        return self.stars[index] > 0 or self.stars[:index].count(0) < _OPEN_UNSOLVED


def name(number: int) -> str:
    """From the file's first line, since parsing a page of puzzles would take over a second."""
    with open(f"/game/levels/tricks/{number:02}.txt") as file:
        return file.readline().split(":")[-1].strip()
