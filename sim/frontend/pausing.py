"""Pauses play while the player is away, by pressing START as they would have."""

from typing import Any

from game.modes.match import PLAYING
from game.screens.pacing import BANNER, PAUSED
from sim.firmware.boards import BITS

_START = BITS["START"]


def is_play(screen: Any) -> bool:
    """Returns whether a person is playing a match on this screen."""
    return hasattr(screen, "match") and bool(screen.match.humans)


def is_paused(screen: Any) -> bool:
    return is_play(screen) and screen.state == PAUSED


def is_under_way(screen: Any) -> bool:
    """Returns whether the match would go on, to a result that is still open, if left alone."""
    return is_play(screen) and screen.state not in (BANNER, PAUSED) and not screen.match.finished


def is_fight(screen: Any) -> bool:
    """Returns whether the buttons now work a tank."""
    if not is_under_way(screen):
        return False
    return screen.match.phase == PLAYING and not screen.match.humans_are_out()


class Absence:
    """It lasts until the next press, so a round that starts meanwhile is paused too."""

    def __init__(self) -> None:
        self.is_away = False
        self._last_held = self._last_given = 0

    def buttons(self, screen: Any, held: int) -> int:
        """Returns the buttons for the next tick, given those that the player holds."""
        given = held
        if self.is_away and is_under_way(screen):
            # START counts only as it goes down.
            given = held & ~_START | _START & ~self._last_given
        elif held & ~self._last_held:
            self.is_away = False
        self._last_held, self._last_given = held, given
        return given
