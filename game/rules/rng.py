"""The rules' random numbers, which are the same on every interpreter and allocate nothing."""

# compiler: set-up none

# Seeds are below this, the largest number that the board holds without the heap.
SEED_BITS = 30
MAX_SEED = (1 << SEED_BITS) - 1

# The method is multiply-with-carry. The state stays below 2**30, and the period is 494 million.
_MULTIPLIER = 30153
_ROLL_BITS = 15
_MAX_ROLL = (1 << _ROLL_BITS) - 1
# No seed leads above this. From the next state, as from 0, every roll would be the same.
MAX_STATE = (_MULTIPLIER << _ROLL_BITS) - 2
# The seed is stirred in a few bits at a time, so that neighbouring seeds have nothing in common.
_STIR_BITS = 3
_STIRS = 14
_STIR_FACTOR = 4099
_STIR_MODULUS = 900_000_000


class Rng:
    def __init__(self, seed: int) -> None:
        self.state = 1
        for stir in range(_STIRS):
            bits = seed >> stir * _STIR_BITS & (1 << _STIR_BITS) - 1
            self.state = self.state % _STIR_MODULUS + 1 + bits * _STIR_FACTOR
            self.below(2)

    def below(self, limit: int) -> int:
        """Returns a number from 0 up to, but not including, a limit of at most 32,767."""
        state = self.state
        state = self.state = _MULTIPLIER * (state & _MAX_ROLL) + (state >> _ROLL_BITS)
        return (state & _MAX_ROLL) * limit >> _ROLL_BITS

    def spread(self, maximum: int) -> int:
        """Returns a number from -maximum to maximum."""
        return self.below(maximum + maximum + 1) - maximum

    def percent(self, chance: int) -> bool:
        """Returns True `chance` times in a hundred."""
        return self.below(100) < chance

    def new_seed(self) -> int:
        return self.below(_MAX_ROLL) << _ROLL_BITS | self.below(_MAX_ROLL)
