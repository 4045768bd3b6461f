"""A round between computer tanks, until someone presses a button."""

from __future__ import annotations

from game.modes.duel import ENDLESS, Duel
from game.modes.match import OVER
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class Demo(Play):
    def __init__(self, app: App) -> None:
        super().__init__(app, Duel(app.seed(), ["hard", "normal", "hard", "normal"], ENDLESS))
        self.match.caption = "Demo: press any button"

    def tick(self) -> None:
        if self.app.buttons.pressed:
            self.app.go("menus.main_menu")
        elif self.match.phase == OVER:
            self.leave()
        else:
            Play.tick(self)

    def doze(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.app.go("title")
