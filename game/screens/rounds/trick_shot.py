"""One of the trick shots."""

from __future__ import annotations

from game.modes.trick import TRICKS, Trick, load_trick
from game.save.progress import STARS, raise_to
from game.screens.controls import Controls
from game.screens.play import Play
from game.view.symbols import HOLLOW_STAR, STAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class TrickShot(Play):
    def __init__(self, app: App, number: int) -> None:
        self._number = number
        self.trick = Trick(number, load_trick(number))
        # There is nowhere to drive, so left and right turn whatever the steering option says.
        super().__init__(app, self.trick, [Controls()])

    def leave(self) -> None:
        number = self._number
        stars = self.trick.stars
        if not stars:
            self.app.go("menus.trick_menu", number - 1)
            return
        raise_to(self.app.numbers, STARS + number - 1, stars)
        choices = [
            ("Next puzzle", "rounds.trick_shot", number + 1),
            ("Try again", "rounds.trick_shot", number),
            ("Back to the menu", "menus.trick_menu", number - 1),
        ]
        heading = " ".join(STAR * stars + HOLLOW_STAR * (3 - stars))
        text = f"Shells: {self.trick.world.tanks[0].shots_fired}   Par: {self.trick.par}"
        self.app.go("menus.result", heading, text, choices[number == TRICKS :], stars == 3)
