"""Duel rounds without end, for `--maze`."""

from __future__ import annotations

from game.modes.duel import ENDLESS, Duel
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class EndlessDuel(Play):
    def __init__(self, app: App, seed: int, drivers: list[str]) -> None:
        if not 2 <= len(drivers) <= 4 or set(drivers) - {"human", "easy", "normal", "hard"}:
            raise ValueError("RICOCHET_TANKS must name 2 to 4 of human, easy, normal and hard")
        super().__init__(app, Duel(seed, drivers, ENDLESS))

    def leave(self) -> None:
        self.app.go("title")
