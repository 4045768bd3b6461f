"""The way to every mode. Each is imported when it is chosen, and forgotten on the way back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.page import Page
from game.ui.menu import Row
from game.view.geometry import WIDTH
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Route, Screen

_LOGO_TOP = 10
_MENU_TOP = 27
_ROW_PITCH = 10


def main_menu(app: App) -> Screen:
    def entry(label: str, hint: str, route: Route) -> Row:
        def choose() -> None:
            app.home_row = rows.index(row)
            app.go(route)

        row = Row(label, choose, hint)
        return row

    rows = [
        entry("Arcade", "Bank shots score big", _arcade),
        entry("Duel", "Last tank alive scores", _duel),
        entry("Campaign", "30 missions, then more", _campaign),
        entry("Trick shot", "24 bank shot puzzles", _tricks),
        entry("Party", "2 players, an end each", _party),
        entry("Levels and editor", "Make and play your own", _levels),
        entry("Options", "Sound, light, steering", _options),
        entry("Help", "Controls and crates", _help),
    ]
    page = Page(app, "mainmenu")
    logo = load_picture(app.pack, "logo")
    app.layers.append(logo.grid((WIDTH - logo.cell_width) // 2, _LOGO_TOP))
    page.show_menu(
        lambda: rows, lambda: app.go(app.title), app.home_row, _MENU_TOP, len(rows), _ROW_PITCH
    )
    return page


def _arcade(app: App) -> Screen:
    from game.screens.arcade.flow import arcade_menu

    return arcade_menu(app)


def _duel(app: App) -> Screen:
    from game.screens.duel import duel_setup

    return duel_setup(app)


def _campaign(app: App) -> Screen:
    from game.screens.campaign.flow import mission_map

    return mission_map(app)


def _tricks(app: App) -> Screen:
    from game.screens.tricks import trick_menu

    return trick_menu(app)


def _party(app: App) -> Screen:
    from game.screens.party import party_setup

    return party_setup(app)


def _levels(app: App) -> Screen:
    from game.screens.levels.flow import level_list

    return level_list(app)


def _options(app: App) -> Screen:
    from game.screens.options import OptionsPage

    return OptionsPage(app)


def _help(app: App) -> Screen:
    from game.screens.help import HelpPages

    return HelpPages(app)
