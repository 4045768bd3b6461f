"""Turns the buttons that are held into a tank's command."""

from game.physics.headings import heading_of, turn_between
from game.rules.commands import BACK, FIRE, FORWARD, LEFT, MINE, QUICK, RIGHT, SPIN, turn_to
from handheld import keys

# A thumb's tap lasts about six ticks, and must turn one step only. A longer hold speeds up.
_TAP_TICKS = 7
_QUICK_TICKS = 10
_SPIN_TICKS = 14
# There is no fine aiming on the move, so a turn speeds up this many times sooner, but never spins.
_HASTE_WHEN_DRIVING = 3
# With Point steering, a tank drives once it is this near its goal heading, and spins when this far.
_LINED_UP = 12
_SPIN_TURN = 6


class Controls:
    """Left and right turn; up and down drive."""

    def __init__(self) -> None:
        self._turn = self._ticks_held = 0

    def begin_round(self) -> None:
        self._turn = 0

    def command(self, held: int, heading: int) -> int:
        """Call this once a tick, with the buttons that are down and the tank's heading."""
        if not held:
            self._turn = 0
            return 0
        command = self.steer(held, heading)
        if held & keys.A:
            command |= FIRE
        return command | MINE if held & keys.B else command

    def steer(self, held: int, heading: int) -> int:
        throttle = (FORWARD if held & keys.UP else 0) | (BACK if held & keys.DOWN else 0)
        turn = (LEFT if held & keys.LEFT else 0) | (RIGHT if held & keys.RIGHT else 0)
        return throttle | self.ramp(turn, throttle)

    def ramp(self, turn: int, throttle: int) -> int:
        """Turns one step at once, pauses in case that was a tap, and then turns ever quicker."""
        if turn != self._turn or not turn:
            self._turn = turn
            self._ticks_held = 0
            return turn
        if throttle:
            self._ticks_held = min(self._ticks_held + _HASTE_WHEN_DRIVING, _SPIN_TICKS)
            return turn | QUICK if self._ticks_held == _SPIN_TICKS else turn
        ticks = self._ticks_held = min(self._ticks_held + 1, _SPIN_TICKS)
        if ticks < _QUICK_TICKS:
            return turn if ticks >= _TAP_TICKS else 0
        return turn | (SPIN if ticks == _SPIN_TICKS else QUICK)


class Pointing(Controls):
    """The tank turns to where the pad points and goes there. A tap still turns one step."""

    def steer(self, held: int, heading: int) -> int:
        dx = keys.sideways(held)
        dy = keys.downwards(held)
        if not (dx or dy):
            return self.ramp(0, 0)
        goal = heading_of(dx, dy)
        turn = abs(turn_between(heading, goal))
        throttle = FORWARD if turn < _LINED_UP else 0
        wanted = turn_to(heading, goal)
        # This mask limits the ramp's speed, so that the turn slows near the goal and stops there.
        allowed = wanted | SPIN if turn >= _SPIN_TURN else wanted
        return throttle | self.ramp(wanted & ~QUICK, throttle) & allowed
