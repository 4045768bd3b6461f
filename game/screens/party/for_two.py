"""Any mission, level or puzzle, played by two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.pair import Pair
from game.modes.seats import colour_of
from game.rules.tank_specs import DUELLISTS
from game.screens.controls import Controls
from game.screens.party.shared_play import SharedPlay

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.screens.party.players import Players
    from game.screens.screen import Data, Route


class PlayForTwo(SharedPlay):
    """A puzzle's par holds only from its one start, so there the two take turns at one tank."""

    def __init__(
        self,
        app: App,
        players: Players,
        name: str,
        mission: Mission,
        after: Route[*Data],
        *data: *Data,
    ) -> None:
        super().__init__(app, players, name, mission, after, *data)
        if mission.parked:
            # Two who share the handheld pass it back and forth, and have all its buttons.
            self.controls = [Controls()]
            self._turn = app.rng.below(len(players.seats))
        else:
            Pair(mission, players.seats)

    def _make_round(self) -> None:
        super()._make_round()
        match = self.match
        if match.parked:
            self._turn = 1 - self._turn
            seat = self.players.seats[self._turn]
            self.pads = [self._seated_pads[self._turn]]
            match.humans[0].spec.name = DUELLISTS[seat.number].name
            match.banner = f"{colour_of(seat)}'s turn\n{match.banner}".strip()
