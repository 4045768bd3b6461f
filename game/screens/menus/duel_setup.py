"""Who to fight, and how."""

from __future__ import annotations

from game.save import progress
from game.screens.menus.settings import MATCH_ROWS, NUMBERS, SKILL_ROW, START, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_ROWS = (
    (START, "Start", (), ""),
    (progress.RIVALS, "Opponents", NUMBERS, "Every tank for itself"),
    SKILL_ROW,
) + MATCH_ROWS


class DuelSetup(Settings):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Duel", _ROWS, "rounds.duel_match")

    def hint(self, index: int) -> str:
        numbers = self.app.numbers
        skill = numbers[progress.SKILL]
        won = numbers[progress.DUELS_WON + skill]
        lost = numbers[progress.DUELS_LOST + skill]
        if _ROWS[index][0] in (START, progress.SKILL) and won + lost:
            return f"{SKILL_ROW[2][skill]}: won {won}, lost {lost}"
        return super().hint(index) or "You are the blue tank"
