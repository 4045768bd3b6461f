"""The menu that lies over a paused match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.box import Box
from game.ui.menu import ROW_PITCH, Menu, Row

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App

_ROWS = 3
_LETTERS = 9


def pause_menu(app: App, resume: Callable[[], None], leave: Callable[[], None]) -> tuple[Box, Menu]:
    options = app.options

    def toggle_sound(step: int = 1) -> None:
        options.mute ^= 1
        app.apply_options()

    def rows() -> list[Row]:
        sound = Row(
            "Sound", toggle_sound, value="off" if options.mute else "on", adjust=toggle_sound
        )
        return [Row("Resume", resume), sound, Row("Quit", leave)]

    box = Box(app.font, "Paused", _LETTERS + 2, _ROWS * ROW_PITCH)
    return box, Menu(app, box.layers, rows, resume, box.text_bottom + 1, _ROWS, _LETTERS)
