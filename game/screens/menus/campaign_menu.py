"""Chooses the checkpoint to start from."""

from __future__ import annotations

from game.modes.campaign import checkpoint
from game.rules.kinds import LEVEL_KINDS
from game.save.progress import FURTHEST, MOST_KILLS
from game.screens.menus.menu import Menu, spread
from game.view.art import load, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_MOST_LISTED = 40


class CampaignMenu(Menu):
    def __init__(self, app: App) -> None:
        starts = [checkpoint(app.numbers[FURTHEST])]
        while starts[-1] > 1:
            starts.append(checkpoint(starts[-1] - 1) if len(starts) < _MOST_LISTED else 1)
        self._starts = starts
        for place, kind in enumerate(LEVEL_KINDS[1:10]):
            tank = sprite(load("tanks/" + kind.name), 12, 12)
            tank.x = 14 + 15 * place
            tank.y = 92
            app.stage.append(tank)
        super().__init__(app, "Campaign", len(starts), rows=5)

    def line(self, index: int) -> str:
        number = self._starts[index]
        verb = "Replay" if index else "Continue" if number > 1 else "Start"
        return spread(verb, f"mission {number}")

    def hint(self, index: int) -> str:
        numbers = self.app.numbers
        if numbers[FURTHEST] == 1:
            return "Nine kinds of enemy"
        if index:
            return f"Most kills in a run: {numbers[MOST_KILLS]}"
        return f"Furthest: mission {numbers[FURTHEST]}"

    def choose(self, index: int) -> None:
        self.app.go("rounds.campaign_run", self._starts[index])
