"""Turns a person's buttons into a tank's command."""

from micropython import const

from game.rules.tank import BACK, FIRE, FORWARD, LEFT, MINE, QUICK, RIGHT
from handheld import keys

# A thumb's tap lasts about six ticks, and must turn one step only.
_TAP_TICKS = const(7)
_SLOW_TICKS = const(13)


class Controls:
    """Left and right turn; up and down drive."""

    def __init__(self) -> None:
        self.turn = self.age = 0

    def command(self, held: int, heading: int) -> int:
        """Call once a tick, with the buttons that are down and the tank's heading."""
        if not held:
            self.turn = 0
            return 0
        command = self.steer(held, heading)
        if held & keys.A:
            command |= FIRE
        return command | MINE if held & keys.B else command

    def steer(self, held: int, heading: int) -> int:
        gear = (FORWARD if held & keys.UP else 0) | (BACK if held & keys.DOWN else 0)
        turn = (LEFT if held & keys.LEFT else 0) | (RIGHT if held & keys.RIGHT else 0)
        return gear | self._ramp(turn, gear)

    def _ramp(self, turn: int, gear: int) -> int:
        """One step at once, a pause in case it was a tap, then ever quicker."""
        if turn != self.turn or not turn:
            self.turn = turn
            self.age = 0
            return turn
        if self.age >= _SLOW_TICKS:
            return turn | QUICK
        self.age += 3 if gear else 1
        return turn if gear or self.age >= _TAP_TICKS else 0
