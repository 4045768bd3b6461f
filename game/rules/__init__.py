"""Everything in the arena and what it does, in whole numbers, so that a match always replays.

Its only chance is `Dice`, which roll the same on every interpreter and allocate nothing.
"""

from micropython import const

__all__ = ("Dice",)

# Multiply-with-carry. This multiplier keeps the state below 2**30, with a period of 494 million.
_MULTIPLIER = const(30153)
_MASK = const(0x7FFF)


class Dice:
    def __init__(self, seed: int) -> None:
        self.state = 1
        # Stirred in three bits at a time, so that neighbouring seeds have nothing in common.
        for shift in range(0, 42, 3):
            self.state = self.state % 900_000_000 + 1 + (seed >> shift & 7) * 4099
            self.below(2)

    def below(self, limit: int) -> int:
        """A number from 0 up to, but not including, a limit of at most 32,767."""
        state = self.state
        state = self.state = _MULTIPLIER * (state & _MASK) + (state >> 15)
        return (state & _MASK) * limit >> 15

    def spread(self, maximum: int) -> int:
        """A number from -most to most."""
        return self.below(maximum + maximum + 1) - maximum
