"""What is on the display, and what the buttons do there. In play they are a tank's `Controls`."""

from micropython import const

from game.physics import heading_of, turn_between
from game.rules.tank import BACK, FIRE, FORWARD, LEFT, MINE, QUICK, RIGHT, turn_to
from handheld import keys

__all__ = ("Controls", "Pointing")

# A thumb's tap lasts about six ticks, and must turn one step only.
_TAP_TICKS = const(7)
_SLOW_TICKS = const(13)
_LINED_UP = const(12)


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


class Pointing(Controls):
    """The tank turns to where the pad points and goes there. A tap still turns one step."""

    def steer(self, held: int, heading: int) -> int:
        dx = (1 if held & keys.RIGHT else 0) - (1 if held & keys.LEFT else 0)
        dy = (1 if held & keys.DOWN else 0) - (1 if held & keys.UP else 0)
        if not (dx or dy):
            return self._ramp(0, 0)
        goal = heading_of(dx, dy)
        gear = FORWARD if -_LINED_UP < turn_between(heading, goal) < _LINED_UP else 0
        wanted = turn_to(heading, goal)
        return gear | self._ramp(wanted & ~QUICK, gear) & wanted
