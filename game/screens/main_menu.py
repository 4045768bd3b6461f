"""The main menu, which leads to every mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.screens.page import Page
from game.ui.menu import Row
from game.view.geometry import WIDTH
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.screen import Door, Route, Screen

_LOGO_TOP = 10
_MENU_TOP = 27
_ROW_PITCH = 10
_ROWS_SHOWN = 8


def main_menu(app: App) -> Screen:
    def entry(label: str, hint: str, lead_on: Callable[[], None]) -> Row:
        def choose() -> None:
            app.home_row = rows.index(row)
            lead_on()

        row = Row(label, choose, hint)
        return row

    def mode(label: str, hint: str, door: Door[()]) -> Row:
        return entry(label, hint, lambda: app.open_mode(door))

    def screen(label: str, hint: str, route: Route[()]) -> Row:
        return entry(label, hint, lambda: app.go(route))

    rows = [
        mode("Arcade", "Bank shots score big", _arcade),
        mode("Duel", "Last tank alive scores", _duel),
        mode("Campaign", "30 missions, then more", _campaign),
        mode("Trick shot", "36 bank shot puzzles", _tricks),
        mode("Party", "2 to 4 play together", _party),
        screen("Levels and editor", "Make and play your own", routes.level_list),
        screen("Options", "Sound, light, steering", routes.options),
        screen("Help", "Controls and crates", routes.help_pages),
    ]
    page = Page(app, "mainmenu")
    logo = load_picture(app.pack, "logo")
    app.layers.append(logo.grid((WIDTH - logo.image_width) // 2, _LOGO_TOP))
    page.show_menu(
        lambda: rows, lambda: app.go(routes.title), app.home_row, _MENU_TOP, _ROWS_SHOWN, _ROW_PITCH
    )
    return page


# compiler: chunk after play
def _arcade() -> Route[()]:
    from game.screens.arcade.routes import menu

    return menu


# compiler: chunk after play
def _duel() -> Route[()]:
    from game.screens.duel.routes import duel_setup

    return duel_setup


# compiler: chunk after play
def _campaign() -> Route[()]:
    from game.screens.campaign.routes import mission_map

    return mission_map


# compiler: chunk after play
def _tricks() -> Route[()]:
    from game.screens.tricks.routes import menu

    return menu


# compiler: chunk after play
def _party() -> Route[()]:
    from game.screens.party.routes import setup

    return setup
