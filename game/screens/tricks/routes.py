"""The trick shots' routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.trick import Trick

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def menu(app: App) -> Screen:
    app.loader.forget_screen()
    from game.screens.tricks.flow import list_page

    return list_page(app)


def after_trick(app: App, trick: Trick, number: int) -> None:
    app.loader.forget_screen()
    from game.screens.tricks.flow import after_trick

    after_trick(app, trick, number)
