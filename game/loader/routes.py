"""The routes to the screens that belong to no mode. Each mode has a `routes` module of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app import App
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen
    from handheld.handheld import Handheld


def first_screen(app: App) -> None:
    app.loader.forget_mode()
    from game.screens.start import first_screen

    first_screen(app)


def title(app: App) -> Screen:
    app.loader.forget_mode()
    from game.screens.title import Title

    return Title(app)


def main_menu(app: App) -> Screen:
    _dismiss_players(app)
    app.loader.forget_mode()
    from game.screens.main_menu import main_menu

    return main_menu(app)


def save_trouble(app: App) -> Screen:
    app.loader.forget_mode()
    from game.screens.save_trouble import save_trouble

    return save_trouble(app)


def options(app: App) -> Screen:
    app.loader.forget_mode()
    from game.screens.options import OptionsPage

    return OptionsPage(app)


def help_pages(app: App) -> Screen:
    app.loader.forget_mode()
    from game.screens.help import HelpPages

    return HelpPages(app)


def level_list(app: App, path: str = "", slot: int = -1) -> Screen:
    app.loader.forget_mode()
    from game.screens.levels.listing import level_list

    return level_list(app, path, slot)


def open_drawing(app: App, slot: int | None, copy: bytes) -> Screen | None:
    """The list's code stays, as this needs most of it."""
    from game.screens.levels.slots import open_drawing

    return open_drawing(app, slot, copy)


def editor(app: App, draft: Draft) -> Screen:
    _dismiss_players(app)
    app.loader.forget_mode()
    from game.screens.levels.editor.editor import Editor

    return Editor(app, draft)


def save(app: App, more: dict[int, bytes], has_changed: bool) -> None:
    """Writes the save. This route has no screen, and may be called from within any other."""
    from game.saving import write_changes

    write_changes(app, more, has_changed)


def fault(app: App | None, hardware: Handheld, error: Exception) -> None:
    """Reports a fault. `app` is None if the fault came before the app was made."""
    if app:
        app.loader.forget_mode()
    from game.fault import report

    report(hardware, error)


def _dismiss_players(app: App) -> None:
    if app.players:
        app.players.socket.close()
        app.players = None
        app.loader.forget_players()
