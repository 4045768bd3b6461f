"""A duel for two people who hold an end of the handheld each."""

from __future__ import annotations

from game.screens.rounds.duel_match import DuelMatch
from game.screens.two_buttons import TwoButtons
from handheld import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class PartyMatch(DuelMatch):
    def __init__(self, app: App) -> None:
        left = TwoButtons(keys.DIRECTIONS, keys.SELECT)
        super().__init__(app, [left, TwoButtons(keys.B, keys.A)])

    def leave(self) -> None:
        if self.duel.finished:
            self.show_result("", self.duel.winner < 2, "rounds.party_match", "menus.party_setup")
        else:
            self.app.go("menus.party_setup")
