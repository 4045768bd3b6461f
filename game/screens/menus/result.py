"""How a match ended."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.screens.menus.menu import TOP
from game.screens.menus.notice import Notice
from game.view.art import load, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from game.app import App

# Someone still hammering A when the match ends must get to see this.
_DEAF_TICKS = const(30)
_WRECK_CELL = const(5)


class Result(Notice):
    def __init__(
        self, app: App, heading: str, text: str, choices: Sequence[Any], won: bool, jingle: str = ""
    ) -> None:
        picture = Group(scale=1 if won else 2, x=64 if won else 68, y=TOP)
        if won:
            picture.append(sprite(load("trophy"), 32, 24))
        else:
            wreck = sprite(load("tanks/player"), 12, 12)
            wreck[0] = _WRECK_CELL
            picture.append(wreck)
        app.stage.append(picture)
        super().__init__(app, heading, text, choices, TOP + 28)
        self._deaf = _DEAF_TICKS
        if jingle:
            app.sound.play(jingle)

    def tick(self) -> None:
        if self._deaf:
            self._deaf -= 1
        else:
            Notice.tick(self)
