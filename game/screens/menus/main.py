"""The way to every mode."""

from __future__ import annotations

from micropython import const

from game.screens.menus.menu import Menu
from game.view import sprite
from game.view.art import load

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

# A name, a hint and a screen. It is one text, as each short string would cost a name.
_ROWS = """\
Duel|Last tank alive scores|menus.settings.DuelSetup
Campaign|30 missions, then more|menus.campaign.CampaignMenu
Trick shot|24 bank shot puzzles|menus.tricks.TrickMenu
Party|2 players, an end each|menus.settings.PartySetup
Levels and editor|Make and play your own|menus.levels.LevelList
Options|Sound, light, steering|menus.settings.Options
Help|Controls and crates|menus.help.HelpPages"""


class MainMenu(Menu):
    def __init__(self, app: App) -> None:
        picture = sprite(load("logo"), 96, 14)
        picture.x = 32
        picture.y = 11
        app.stage.append(picture)
        self._table = [row.split("|") for row in _ROWS.split("\n")]
        super().__init__(app, "", len(self._table), app.main_choice)

    def line(self, index: int) -> str:
        return self._table[index][0]

    def hint(self, index: int) -> str:
        return self._table[index][1]

    def choose(self, index: int) -> None:
        self.app.main_choice = index
        self.app.go(self._table[index][2])

    def back(self) -> None:
        self.app.go("title.Title")
