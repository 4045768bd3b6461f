"""A round between computer tanks, until someone presses a button."""

from __future__ import annotations

from micropython import const

from game.modes import OVER
from game.modes.duel import ENDLESS, Duel
from game.screens.play import Play

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App


class Demo(Play):
    def __init__(self, app: App) -> None:
        duel = Duel(app.seed(), ["hard", "normal", "hard", "normal"], ENDLESS)
        duel.caption = "Demo: press any button"
        super().__init__(app, duel, ("title.Title",))
        self.pauses = False

    def tick(self) -> None:
        if self.app.buttons.pressed:
            self.app.go("menus.main.MainMenu")
        elif self.match.phase == OVER:
            self.leave()
        else:
            Play.tick(self)
