"""The controls of a party, in which each of two people holds an end and has two buttons."""

from game.rules.commands import FIRE, FORWARD, LEFT, MINE, RIGHT
from game.screens.controls import Controls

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
