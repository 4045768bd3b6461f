"""A mission's medals, on the map and after the mission."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.catalogue import MEDALS
from game.view.font import GOLD, GREY
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.save.for_two import ProgressForTwo
    from game.save.progress import Progress

# In medals.txt, the three won medals start at one image and the three empty ones at another.
_WON_IMAGE = 1
_NOT_WON_IMAGE = 4
_LEFTS = (11, 68, 104)
_LETTERS = (7, 4, 6)
_ICON_WIDTH = 10


class MedalRow:
    """A mission's three medals, each with a word for what earns it."""

    def __init__(self, app: App, top: int) -> None:
        self._inks = app.font.inks
        picture = load_picture(app.pack, "medals")
        self._icons = [picture.grid(left, top) for left in _LEFTS]
        self._words = [
            app.font.strip(letters, left + _ICON_WIDTH, top)
            for letters, left in zip(_LETTERS, _LEFTS)
        ]
        for icon, word in zip(self._icons, self._words):
            app.layers.append(icon)
            app.layers.append(word.grid)

    def show(self, medals: int, par_seconds: int) -> None:
        """With no par, the mission has no medals, and the row is blank."""
        words = ("No loss", f"{par_seconds}s", "Banked")
        for medal in range(MEDALS):
            won = medals >> medal & 1
            image = (_WON_IMAGE if won else _NOT_WON_IMAGE) + medal
            self._icons[medal][0] = image if par_seconds else 0
            self._words[medal].write(words[medal] if par_seconds else "")
            self._words[medal].grid.pixel_shader = self._inks[GOLD if won else GREY]


def campaign_progress(app: App) -> Progress | ProgressForTwo:
    return app.players.progress if app.players else app.progress


def count_medals(medals: int) -> int:
    return sum(medals >> medal & 1 for medal in range(MEDALS))
