"""A puzzle for two. Its par holds only from its one start, so they take turns at one tank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.seats import colour_of
from game.rules.tank_specs import DUELLISTS
from game.screens.controls import Controls
from game.screens.party.shared_play import SharedPlay

if TYPE_CHECKING:
    from game.app import App
    from game.modes.match import Match
    from game.screens.party.players import Players
    from game.screens.screen import Data, Route


class TakingTurns(SharedPlay):
    def __init__(
        self, app: App, players: Players, name: str, trick: Match, after: Route[*Data], *data: *Data
    ) -> None:
        super().__init__(app, players, name, trick, after, *data)
        self._turn = app.rng.below(len(players.seats))
        # Two who share the handheld pass it back and forth, and have all its buttons.
        self.controls = [Controls()]

    def _make_round(self) -> None:
        self._turn = 1 - self._turn
        seat = self.players.seats[self._turn]
        self.pads = [self._seated_pads[self._turn]]
        super()._make_round()
        match = self.match
        match.humans[0].spec.name = DUELLISTS[seat.number].name
        match.banner = f"{colour_of(seat)}'s turn\n{match.banner}".strip()
