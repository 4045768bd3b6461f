"""How a match ended."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.screens.menus import outcomes
from game.screens.menus.menu import TOP
from game.screens.menus.notice import Notice
from game.view.art import load, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

# Someone still hammering A when the match ends must get to see this.
_DEAF_TICKS = const(30)
_WRECK_CELL = const(5)


class Result(Notice):
    def __init__(self, app: App, mode: str, *arguments: object) -> None:
        """`mode` names a function of `outcomes`, which takes the arguments."""
        heading, text, choices, back, won = getattr(outcomes, mode)(app, *arguments)
        choices.append(("Back to the menu",) + back)
        app.save()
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

    def tick(self) -> None:
        if self._deaf:
            self._deaf -= 1
        else:
            Notice.tick(self)
