"""Asks before a save from a later version of the game is lost."""

from __future__ import annotations

from game.save.store import open_store
from game.screens.menus.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_TEXT = "Your save is from a newer Ricochet. Update the game to use it. Until then:"
_CHOICES = (("Play, saving nothing", "title"), ("Erase it for good", "title"))


class NewerSave(Notice):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Newer save", _TEXT, _CHOICES)

    def choose(self, index: int) -> None:
        if index:
            open_store().save(self.app.numbers, over_newer=True)
        Notice.choose(self, index)

    def back(self) -> None:
        self.choose(0)
