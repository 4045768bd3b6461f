"""The way to every mode."""

from __future__ import annotations

from game.screens.menus.menu import Menu
from game.view.art import load, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_ENTRIES = (
    ("Duel", "duel_setup", "Last tank alive scores"),
    ("Campaign", "campaign_menu", "30 missions, then more"),
    ("Trick shot", "trick_menu", "24 bank shot puzzles"),
    ("Party", "party_setup", "2 players, an end each"),
    ("Levels and editor", "level_list", "Make and play your own"),
    ("Options", "options", "Sound, light, steering"),
    ("Help", "help_pages", "Controls and crates"),
)


class MainMenu(Menu):
    def __init__(self, app: App) -> None:
        logo = sprite(load("logo"), 96, 14)
        logo.x = 32
        logo.y = 11
        app.stage.append(logo)
        super().__init__(app, "", len(_ENTRIES), app.main_choice)

    def line(self, index: int) -> str:
        return _ENTRIES[index][0]

    def hint(self, index: int) -> str:
        return _ENTRIES[index][2]

    def choose(self, index: int) -> None:
        self.app.main_choice = index
        self.app.go("menus." + _ENTRIES[index][1])

    def back(self) -> None:
        self.app.go("title")
