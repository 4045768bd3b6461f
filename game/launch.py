"""Starts the game, and reports a fault. All that this imports at the top stays in the heap."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

import supervisor
from displayio import Group

from game.app import App

# Most modes have the use of these, and loading them would take longer than a change of screen may.
from game.modes import siege  # noqa: F401
from game.rules import fire, maze  # noqa: F401
from game.screens import play  # noqa: F401
from handheld import handheld

if TYPE_CHECKING:
    from game.screens.screen import Screen
    from handheld.handheld import Handheld


_LEAST_BYTES_TO_SAVE = 2048


def launch() -> None:
    hardware = handheld.open_handheld()
    if not hardware:
        return
    app = None
    try:
        app = App(hardware, _main_menu, _title)
        # Kept for a fault, when there may be no room to make one.
        blank = app.screen
        app.run(_first_screen)
    except Exception as error:
        # So that installing a mended game starts it.
        supervisor.runtime.autoreload = True
        if app:
            _abandon(app, blank)
        _report(hardware, error)


def _first_screen(app: App) -> Screen:
    # First and alone, so that only what most pages need is noted.
    from game import saving  # noqa: F401
    from game.screens import page  # noqa: F401

    app.loaded.note_pages()
    from game.screens.start import first_screen

    return first_screen(app)


def _title(app: App) -> Screen:
    from game.screens.title import Title

    return Title(app)


def _main_menu(app: App) -> Screen:
    from game.screens.main_menu import main_menu

    return main_menu(app)


def _abandon(app: App, blank: Screen) -> None:
    """Saves what it can, and frees the heap, which may well be what ran out."""
    gc.collect()
    # In a full heap all errors share one object, so a second would wipe out where the first was.
    if gc.mem_free() > _LEAST_BYTES_TO_SAVE:  # type: ignore[attr-defined]
        _try_to_save(app)
    app.screen = blank
    app.layers = app.handheld.display.root_group = Group()
    app.loaded.release()
    app.make_room()
    # There may be room now, if there was none before.
    _try_to_save(app)
    app.make_room()


def _try_to_save(app: App) -> None:
    try:
        app.keep_work()
    except Exception as error:
        print("Ricochet could not save:", error)


def _report(hardware: Handheld, error: Exception) -> None:
    from game.fault import report

    report(hardware, error)
