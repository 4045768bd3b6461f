"""The controls of a party, in which each of two players holds an end and has two buttons."""

from game.rules.commands import FIRE, FORWARD, LEFT, MINE, RIGHT
from game.screens.controls import Controls

# The spin rests for one tick in this many, which makes it slow enough to time a shot.
_SPIN_CYCLE_TICKS = 4


class TwoButtons(Controls):
    """One button fires and one drives. A tank that is not driven spins, the other way each time."""

    def __init__(self, drive: int, fire: int) -> None:
        super().__init__()
        self.drive = drive
        self.fire = fire
        self._spin = RIGHT
        self._spin_tick = 0
        self._waiting = False

    def begin_round(self) -> None:
        """Holds the tank still until a press, so that a first shot takes the safe heading."""
        self._waiting = True
        self._spin = RIGHT
        self._spin_tick = 0

    def command(self, held: int, heading: int) -> int:
        fires = held & self.fire
        self._waiting = self._waiting and not held & (self.drive | self.fire)
        if self._waiting:
            return 0
        if held & self.drive:
            if self._spin_tick:
                self._spin ^= LEFT | RIGHT
                self._spin_tick = 0
            # With no third button, firing on the move also drops any mine carried.
            return FORWARD | (FIRE | MINE if fires else 0)
        self._spin_tick = self._spin_tick % _SPIN_CYCLE_TICKS + 1
        return (FIRE if fires else 0) | (self._spin if self._spin_tick > 1 else 0)
