"""The main menu, which leads to every mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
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
_ROWS_SHOWN = 8


def main_menu(app: App) -> Screen:
    def entry(label: str, hint: str, route: Route[()]) -> Row:
        def choose() -> None:
            app.home_row = rows.index(row)
            app.go(route)

        row = Row(label, choose, hint)
        return row

    rows = [
        entry("Arcade", "Bank shots score big", routes.arcade_menu),
        entry("Duel", "Last tank alive scores", routes.duel_setup),
        entry("Campaign", "30 missions, then more", routes.mission_map),
        entry("Trick shot", "36 bank shot puzzles", routes.trick_menu),
        entry("Party", "2 players, an end each", routes.party_setup),
        entry("Levels and editor", "Make and play your own", routes.level_list),
        entry("Options", "Sound, light, steering", routes.options),
        entry("Help", "Controls and crates", routes.help_pages),
    ]
    page = Page(app, "mainmenu")
    logo = load_picture(app.pack, "logo")
    app.layers.append(logo.grid((WIDTH - logo.image_width) // 2, _LOGO_TOP))
    page.show_menu(
        lambda: rows, lambda: app.go(routes.title), app.home_row, _MENU_TOP, _ROWS_SHOWN, _ROW_PITCH
    )
    return page
