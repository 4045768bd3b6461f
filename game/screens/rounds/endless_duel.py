"""Duels that keep no score: the rounds of `--maze`, and the title's demo."""

from __future__ import annotations

from micropython import const

from game.modes.duel import ENDLESS, Duel
from game.modes.match import OVER
from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App


class Demo(Play):
    """A round between computer tanks, until someone presses a button."""

    def __init__(self, app: App) -> None:
        duel = Duel(app.seed(), ["hard", "normal", "hard", "normal"], ENDLESS)
        duel.caption = "Demo: press any button"
        super().__init__(app, duel)

    def tick(self) -> None:
        if self.app.buttons.pressed:
            self.app.go("menus.main_menu.MainMenu")
        elif self.match.phase == OVER:
            self.leave()
        else:
            Play.tick(self)

    def doze(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.app.go("title.Title")


class EndlessDuel(Play):
    def __init__(self, app: App, seed: int, drivers: list[str]) -> None:
        if not 2 <= len(drivers) <= 4 or set(drivers) - {"human", "easy", "normal", "hard"}:
            raise ValueError("RICOCHET_TANKS must name 2 to 4 of human, easy, normal and hard")
        super().__init__(app, Duel(seed, drivers, ENDLESS))

    def leave(self) -> None:
        self.app.go("title.Title")
