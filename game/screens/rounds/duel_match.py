"""A duel as the set-up menu has it."""

from __future__ import annotations

from game.ai.skills import SKILL_NAMES
from game.modes.duel import NAMES, Duel
from game.modes.match import HUMAN
from game.save import progress
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.screens.controls import Controls


class DuelMatch(Play):
    def __init__(self, app: App, controls: list[Controls] | None = None) -> None:
        """With `controls` for each of several people, it is a party."""
        people = len(controls) if controls else 1
        rivals = progress.PARTY_RIVALS if controls else progress.RIVALS
        numbers = app.numbers
        drivers = [HUMAN] * people + [SKILL_NAMES[numbers[progress.SKILL]]] * numbers[rivals]
        extras = numbers[progress.CRATES] > 0, numbers[progress.SENTRIES] > 0
        self.duel = Duel(app.seed(), drivers, numbers[progress.GOAL], *extras)
        super().__init__(app, self.duel, controls)

    def leave(self) -> None:
        if not self.duel.finished:
            self.app.go("menus.duel_setup")
            return
        won = self.duel.winner == 0
        numbers = self.app.numbers
        place = (progress.DUELS_WON if won else progress.DUELS_LOST) + numbers[progress.SKILL]
        progress.raise_to(numbers, place, numbers[place] + 1)
        self.show_result("You win!" if won else "", won, "rounds.duel_match", "menus.duel_setup")

    def show_result(self, heading: str, won: bool, again: str, setup: str) -> None:
        duel = self.duel
        scores = [f"{NAMES[tank]:6} {duel.score(tank)}" for tank in range(len(duel.lineup))]
        text = "\n".join("    ".join(scores[first : first + 2]) for first in (0, 2))
        heading = heading or NAMES[duel.winner] + " wins"
        choices = [("Play again", again), ("Back to the menu", setup)]
        self.app.go("menus.result", heading, text, choices, won, "win" if won else "lose")
