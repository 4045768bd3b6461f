"""A match between computer tanks, which the title gives way to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.duel import ENDLESS, Duel
from game.modes.match import OVER
from game.rules.tank_specs import HARD, NORMAL
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App


class Demo(Play):
    """The demo lasts one round, or until a button is pressed."""

    def __init__(self, app: App) -> None:
        duel = Duel(app.rng.new_seed(), [HARD, NORMAL, HARD, NORMAL], ENDLESS)
        duel.caption = "Demo: press any button"
        super().__init__(app, "demo", duel, routes.title)
        self.can_pause = False

    def tick(self) -> None:
        if self.app.buttons.pressed:
            self.app.go_home()
        elif self.match.phase == OVER:
            self.leave()
        else:
            super().tick()
