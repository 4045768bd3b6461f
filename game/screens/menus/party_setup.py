"""Sets up a match for two people."""

from __future__ import annotations

from game.save.progress import PARTY_RIVALS
from game.screens.menus.settings import MATCH_ROWS, NUMBERS, SKILL_ROW, START, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_ROWS = (
    (START, "Start", (), "Hold an end each"),
    (PARTY_RIVALS, "Computer tanks", NUMBERS, "Besides the two of you"),
    SKILL_ROW,
) + MATCH_ROWS


class PartySetup(Settings):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Party", _ROWS, "menus.party_briefing")
