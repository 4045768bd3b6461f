"""One of the trick shots."""

from __future__ import annotations

from micropython import const

from game.modes.trick import Trick
from game.screens.controls import Controls
from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App


class TrickShot(Play):
    def __init__(self, app: App, number: int) -> None:
        from game.modes.levels import load_trick

        self._number = number
        self.trick = Trick(number, load_trick(number))
        # There is nowhere to drive, so left and right turn whatever the steering option says.
        super().__init__(app, self.trick, [Controls()])

    def leave(self) -> None:
        number = self._number
        trick = self.trick
        if trick.stars:
            count = trick.world.tanks[0].shots_fired
            self.app.go("menus.result.Result", "trick", number, trick.stars, count, trick.par)
        else:
            self.app.go("menus.trick_menu.TrickMenu", number - 1)
