"""The options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.options import IN_OPTIONS, OPTIONS
from game.screens.page import Page
from game.ui.option_rows import option_rows
from game.view.font import GOLD

if TYPE_CHECKING:
    from game.app import App
    from game.ui.menu import Menu


class OptionsPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "options", "Options")
        self.show_menu(lambda: option_rows(app, IN_OPTIONS), app.go_home)

    def cursor_moved(self, menu: Menu) -> None:
        super().cursor_moved(menu)
        shown = [option for option in OPTIONS if option.menus & IN_OPTIONS]
        on_lights = shown[menu.index].key == "lights"
        self.app.handheld.lights.fill(GOLD if on_lights else 0)
