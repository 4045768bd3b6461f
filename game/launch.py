"""Starts the game, and reports a fault. All that this imports at the top stays in the heap."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

import supervisor
from displayio import Group

from game.app import App
from game.loader import routes
from handheld import handheld

if TYPE_CHECKING:
    from game.screens.screen import Screen

__all__ = ["launch"]

_MIN_BYTES_TO_SAVE = 2048


def launch() -> None:
    hardware = handheld.open_handheld()
    if not hardware:
        return
    app = None
    try:
        app = App(hardware)
        # A blank screen is kept, since after a fault there may be no room to make one.
        blank = app.screen
        app.run()
    # compiler: faults
    except (Exception, KeyboardInterrupt) as error:
        # Auto-reload is turned on so that installing a mended game starts it.
        supervisor.runtime.autoreload = True
        if app:
            _abandon(app, blank)
        if isinstance(error, KeyboardInterrupt):
            # Ctrl+C on the serial console asks for the REPL.
            raise
        routes.fault(app, hardware, error)


def _abandon(app: App, blank: Screen) -> None:
    """Saves whatever can be saved, and frees the heap, which may well be what ran out."""
    gc.collect()
    # In a full heap all errors share one object, so a second would wipe out where the first was.
    if gc.mem_free() > _MIN_BYTES_TO_SAVE:  # type: ignore[attr-defined]
        _try_to_save(app)
    app.screen = blank
    app.layers = app.handheld.display.root_group = Group()
    app.loader.forget_mode()
    # There may be room to save now, if there was none before.
    _try_to_save(app)


def _try_to_save(app: App) -> None:
    try:
        app.save_before_stopping()
    # compiler: faults
    except Exception as error:
        # The message is left out, as it may hold the build's short names.
        print("Ricochet could not save:", type(error).__name__)
