"""A duel or a party, as its set-up menu has it."""

from __future__ import annotations

from micropython import const

from game.ai.crew import SKILL_NAMES
from game.modes.duel import Duel
from game.modes.match import HUMAN
from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App
    from game.screens.controls import Controls


class DuelMatch(Play):
    def __init__(self, app: App, people: int = 1) -> None:
        self.duel = _duel(app, people)
        super().__init__(app, self.duel, _ends() if people > 1 else None)

    def leave(self) -> None:
        duel = self.duel
        if duel.finished:
            scores = list(map(duel.score, range(len(duel.lineup))))
            self.app.go("menus.result.Result", "duel", duel.humans, scores, duel.winner)
        else:
            self.app.go(
                "menus.settings.DuelSetup" if duel.humans == 1 else "menus.settings.PartySetup"
            )


def _duel(app: App, people: int) -> Duel:
    # Imported here, so that its heap is given back before play.
    from game.save.progress import CRATES, GOAL, PARTY_RIVALS, RIVALS, SENTRIES, SKILL

    numbers = app.numbers
    rivals = [SKILL_NAMES[numbers[SKILL]]] * numbers[RIVALS if people == 1 else PARTY_RIVALS]
    drivers = [HUMAN] * people + rivals
    return Duel(app.seed(), drivers, numbers[GOAL], numbers[CRATES] > 0, numbers[SENTRIES] > 0)


def _ends() -> list[Controls]:
    """In a party, each person holds one end of the handheld."""
    from game.screens.two_buttons import TwoButtons
    from handheld import keys

    return [TwoButtons(keys.DIRECTIONS, keys.SELECT), TwoButtons(keys.B, keys.A)]
