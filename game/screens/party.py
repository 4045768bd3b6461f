"""The controls of a party, where each person has two buttons."""

from game.rules.tank import FIRE, FORWARD, LEFT, MINE, RIGHT
from game.screens import Controls


class TwoButtons(Controls):
    """One button drives. Without it the tank spins, the other way each time. One fires."""

    def __init__(self, drive: int, fire: int) -> None:
        self.drive = drive
        self.fire = fire
        self.turn = RIGHT
        self.age = 0

    def command(self, held: int, heading: int) -> int:
        command = FIRE if held & self.fire else 0
        if held & self.drive:
            if self.age:
                self.turn ^= LEFT | RIGHT
                self.age = 0
            # With no third button, firing on the move also drops any mine carried.
            return FORWARD | (FIRE | MINE if command else 0)
        self.age = self.age % 4 + 1
        return command | (self.turn if self.age > 1 else 0)
