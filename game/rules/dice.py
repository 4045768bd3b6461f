"""Seeded random numbers that are the same on every interpreter and allocate nothing."""

from micropython import const

# Multiply-with-carry. This multiplier keeps the state below 2**30, with a period of 494 million.
_MULTIPLIER = const(30153)
_LOW = const(0x7FFF)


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
        state = self.state = _MULTIPLIER * (state & _LOW) + (state >> 15)
        return (state & _LOW) * limit >> 15

    def spread(self, maximum: int) -> int:
        """A number from -most to most."""
        return self.below(maximum + maximum + 1) - maximum

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
