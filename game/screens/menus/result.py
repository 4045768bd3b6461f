"""How a match ended."""

from __future__ import annotations

from micropython import const

from game.screens.menus.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from game.app import App

# Someone still hammering A when the match ends must get to see this.
_DEAF_TICKS = const(30)


class Result(Notice):
    def __init__(
        self, app: App, heading: str, text: str, choices: Sequence[Any], won: bool, jingle: str = ""
    ) -> None:
        super().__init__(app, heading, text, choices, won)
        self._deaf = _DEAF_TICKS
        if jingle:
            app.sound.play(jingle)

    def tick(self) -> None:
        if self._deaf:
            self._deaf -= 1
        else:
            Notice.tick(self)
