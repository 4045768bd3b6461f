"""The other way to steer."""

from micropython import const

from game.physics.headings import heading_of, turn_between
from game.rules.tank import FORWARD, QUICK, turn_to
from game.screens.controls import Controls
from handheld import keys

_LINED_UP = const(12)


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
