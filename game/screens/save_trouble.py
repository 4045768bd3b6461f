"""What is said at power-on about a save that is damaged, or from a later version of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saving import open_store
from game.screens.page import notice
from game.ui.menu import Row

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def save_trouble(app: App) -> Screen:
    store = open_store()
    if store.from_newer_game:
        return _newer_save(app)
    return _cut_save(app) if store.was_cut else _damaged_save(app, store.has_whole_copy)


def _newer_save(app: App) -> Screen:
    text = "Your save is from a newer Ricochet. Update the game to use it. Until then:"
    choices = [
        Row("Play, saving nothing", app.go_home),
        Row("Erase it for good", lambda: _rewrite(app)),
    ]
    return notice(app, "newersave", "Newer save", text, choices, back=app.go_home)


def _cut_save(app: App) -> Screen:
    text = (
        "The power failed during a save. An earlier copy is used, which may lack what you did "
        "while plugged in to a PC."
    )
    return notice(app, "damagedsave", "Power cut", text, [Row("Go on", lambda: _rewrite(app))])


def _damaged_save(app: App, recovered: bool) -> Screen:
    outcome = (
        "Its other copy is used." if recovered else "There is no other copy, so this is a new game."
    )
    text = f"Your save is damaged. {outcome} The damaged one is kept with your files."
    return notice(app, "damagedsave", "Bad save", text, [Row("Go on", lambda: _rewrite(app))])


def _rewrite(app: App) -> None:
    open_store().write({}, over_newer=True)
    app.go_home()
