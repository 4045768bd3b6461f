"""Tells two people which buttons are theirs."""

from __future__ import annotations

from game.screens.menus.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_TEXT = """       Drive  Fire
Blue   Pad    SELECT
Red    B      A

Let go and you spin."""


class PartyBriefing(Notice):
    def __init__(self, app: App) -> None:
        choices = [("Go!", "rounds.duel_match", 2), ("Back", "menus.party_setup")]
        super().__init__(app, "Party", _TEXT, choices)
