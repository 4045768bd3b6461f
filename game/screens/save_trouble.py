"""What is said at power-on about a save that is damaged, gone, at risk or from a later version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.ring import has_room
from game.saving import open_store
from game.screens.page import notice
from game.ui.menu import Row
from handheld.memory import Memory

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen

_CUT = (
    "The power failed during a save. An earlier copy is used, which may lack what you did while "
    "plugged in to a PC."
)
_GONE = "Your save's file was gone. Its other copy is used, which may lack your last session. "
_DAMAGED = "Your save is damaged, and has been set aside. "
_RECOVERED = "Its other copy is used."
_FRESH = "There is no other copy, so this is a new game."
_AT_RISK = "Your save has no file that is safe to write, so a cut in the power can lose progress. "


def save_trouble(app: App) -> Screen:
    store = open_store()
    if store.from_newer_game:
        return _newer_save(app)
    if store.was_cut:
        return _told(app, "Power cut", _CUT)
    if store.is_gone:
        return _told(app, "Save lost", _GONE + (_remedy() if store.is_at_risk() else ""))
    if store.is_damaged:
        return _told(app, "Bad save", _DAMAGED + (_RECOVERED if store.has_whole_copy else _FRESH))
    return _told(app, "Unsafe save", _AT_RISK + _remedy())


def _newer_save(app: App) -> Screen:
    text = "Your save is from a newer Ricochet. Update the game to use it. Until then:"
    choices = [
        Row("Play, saving nothing", app.go_home),
        Row("Erase it for good", lambda: _rewrite(app)),
    ]
    return notice(app, "newersave", "Newer save", text, choices, back=app.go_home)


def _remedy() -> str:
    if has_room(Memory()):
        return "To mend it, plug in to a PC and press reset."
    return "Free 96 KB of the drive on a PC, then reset."


def _told(app: App, heading: str, text: str) -> Screen:
    return notice(app, "damagedsave", heading, text, [Row("Go on", lambda: _rewrite(app))])


def _rewrite(app: App) -> None:
    open_store().write({}, over_newer=True)
    app.go_home()
