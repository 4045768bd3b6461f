"""Which of a gamepad's controls press which buttons."""

from sim.firmware.boards import BITS

# These buttons are for a gamepad whose layout is unknown. Even a pad with only four has the first
# four, and a larger one has its own Select and Start among the others.
_PLAIN_BUTTONS = {0: "A", 1: "B", 2: "SELECT", 3: "START"}
_PLAIN_BUTTONS |= dict.fromkeys((6, 8, 10), "SELECT") | dict.fromkeys((7, 9, 11), "START")
PLAIN_PAD_BITS = {number: BITS[name] for number, name in _PLAIN_BUTTONS.items()}
# The first two axes are the left stick, on any gamepad.
AXIS_BITS = ((BITS["LEFT"], BITS["RIGHT"]), (BITS["UP"], BITS["DOWN"]))
_DEAD_ZONE = 0.43


def stick_bit(axis: int, amount: float) -> int:
    """Returns the direction that a stick holds on this axis, or 0. `amount` is from -1 to 1."""
    return AXIS_BITS[axis][amount > 0] * (abs(amount) > _DEAD_ZONE)


class PlainAxes:
    """Pedals and throttles rest at one end, so an unknown pad's axis counts once it is centred."""

    def __init__(self) -> None:
        self._centred: set[int] = set()

    def bit(self, number: int, amount: float) -> int:
        """An axis with an even number goes sideways."""
        bit = stick_bit(number % 2, amount)
        if not bit:
            self._centred.add(number)
        return bit * (number in self._centred)
