"""A few lines to read, and where to go from there: results, questions and errors."""

from __future__ import annotations

from micropython import const

from game.screens.menus.menu import PITCH, TOP, Menu, wrap
from game.view.text import WIDE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from game.app import App

_PITCH = const(10)
_BOTTOM = const(118)
_TEXT = """       Drive  Fire
Blue   Pad    SELECT
Red    B      A

Let go and you spin."""


class Notice(Menu):
    """A choice is a name, then what `app.go` takes. B takes the last one."""

    def __init__(
        self, app: App, heading: str, text: str, choices: Sequence[Any], top: int = TOP
    ) -> None:
        self.choices = choices
        y = _BOTTOM - PITCH * len(choices)
        lines = wrap(text)[: (y - top) // _PITCH]
        width = max(1, max(map(len, lines)))
        for number, line in enumerate(lines):
            strip = app.font.strip(
                width, 80 - width * WIDE // 2, top + 2 + _PITCH * number, text=line
            )
            app.stage.append(strip.grid)
        super().__init__(app, heading, len(choices), 0, y, len(choices))

    def line(self, index: int) -> str:
        name: str = self.choices[index][0]
        return name

    def choose(self, index: int) -> None:
        self.app.go(*self.choices[index][1:])

    def back(self) -> None:
        self.choose(self.count - 1)


class PartyBriefing(Notice):
    """Tells two people which buttons are theirs."""

    def __init__(self, app: App) -> None:
        choices = [("Go!", "matches.duel", 2), ("Back", "menus.settings.PartySetup")]
        super().__init__(app, "Party", _TEXT, choices)


class NewerSave(Notice):
    """Asks before a save from a later version of the game is lost."""

    def __init__(self, app: App) -> None:
        text = "Your save is from a newer Ricochet. Update the game to use it. Until then:"
        choices = (("Play, saving nothing", "title.Title"), ("Erase it for good", "title.Title"))
        super().__init__(app, "Newer save", text, choices)

    def choose(self, index: int) -> None:
        if index:
            from game.save.store import open_store

            open_store().save(self.app.numbers, over_newer=True)
        Notice.choose(self, index)

    def back(self) -> None:
        self.choose(0)
