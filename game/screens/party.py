"""The party: a duel for two people, each of whom holds an end and has two buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.commands import FIRE, FORWARD, LEFT, MINE, RIGHT
from game.screens.controls import Controls
from game.screens.duel import duel_result, new_duel
from game.screens.play import Play
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen

# It rests for one tick in so many, which makes the spin slow enough to time a shot.
_SPIN_BEAT = 4


class TwoButtons(Controls):
    """One button drives. Without it the tank spins, the other way each time. One fires."""

    def __init__(self, drive: int, fire: int) -> None:
        super().__init__()
        self._drive = drive
        self._fire = fire
        self._spin = RIGHT
        self._beat = 0
        self._waiting = False

    def begin_round(self) -> None:
        """It does not spin before the first press, so that a first shot takes the safe heading."""
        self._waiting = True
        self._beat = 0

    def command(self, held: int, heading: int) -> int:
        fires = held & self._fire
        self._waiting = self._waiting and not held & (self._drive | self._fire)
        if self._waiting:
            return 0
        if held & self._drive:
            if self._beat:
                self._spin ^= LEFT | RIGHT
                self._beat = 0
            # With no third button, firing on the move also drops any mine carried.
            return FORWARD | (FIRE | MINE if fires else 0)
        self._beat = self._beat % _SPIN_BEAT + 1
        return (FIRE if fires else 0) | (self._spin if self._beat > 1 else 0)


def party_setup(app: App) -> Screen:
    from game.screens.duel_pages import party_page

    return party_page(app, play_party)


def play_party(app: App) -> Screen:
    duel = new_duel(app, 2, app.options.party_rivals)
    controls: list[Controls] = [
        TwoButtons(keys.DIRECTIONS, keys.SELECT),
        TwoButtons(keys.B, keys.A),
    ]
    return Play(
        app, "duel", duel, lambda app: duel_result(app, duel, play_party, party_setup), controls
    )
