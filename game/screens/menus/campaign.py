"""Chooses the checkpoint to start from."""

from __future__ import annotations

from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from game.modes.levels import checkpoint
from game.rules.enemies import LEVEL_KINDS
from game.save.progress import FURTHEST, MOST_KILLS
from game.screens.menus.menu import Menu, spread
from game.view import sprite
from game.view.art import load

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

_MOST = 40


class CampaignMenu(Menu):
    def __init__(self, app: App) -> None:
        self.starts = places(app.numbers[FURTHEST])
        for place, kind in enumerate(LEVEL_KINDS[1:10]):
            source, palette = load("tanks/" + kind.name)
            # Only the first of the sheet's six cells is kept.
            bitmap = Bitmap(12, 12, 16)
            blit(bitmap, source, 0, 0, x2=12)
            tank = sprite((bitmap, palette), 12, 12)
            tank.x = 14 + 15 * place
            tank.y = 92
            app.stage.append(tank)
        super().__init__(app, "Campaign", len(self.starts), rows=5)

    def line(self, index: int) -> str:
        number = self.starts[index]
        place = 0 if index else 1 if number > 1 else 2
        return spread("Replay Continue Start".split()[place], f"mission {number:d}")

    def hint(self, index: int) -> str:
        numbers = self.app.numbers
        if numbers[FURTHEST] == 1:
            return "Nine kinds of enemy"
        if index:
            return f"Most kills in a run: {numbers[MOST_KILLS]}"
        return f"Furthest: mission {numbers[FURTHEST]}"

    def choose(self, index: int) -> None:
        self.app.go("matches.campaign", self.starts[index])


def places(number: int) -> list[int]:
    starts = [checkpoint(number)]
    while starts[-1] > 1:
        starts.append(checkpoint(starts[-1] - 1) if len(starts) < _MOST else 1)
    return starts
