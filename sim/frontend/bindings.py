"""Which keys and gamepad controls press which buttons."""

from sim.firmware.boards import BITS

# Keys go by their position, whatever the layout, and have SDL's names. Each half of the handheld
# has keys on both sides of the keyboard. So one player can use the arrows with Z and X, and two
# players can use WASD, and K and L.
KEYS = {
    "UP": ("UP", "W"),
    "DOWN": ("DOWN", "S"),
    "LEFT": ("LEFT", "A"),
    "RIGHT": ("RIGHT", "D"),
    "A": ("X", "L", "SPACE"),
    "B": ("Z", "K"),
    "START": ("RETURN", "KP_ENTER"),
    "SELECT": ("BACKSPACE", "Q"),
}
# These buttons are for a gamepad whose layout is unknown. Even a pad with only four has them.
PLAIN_PAD_BITS = dict(enumerate(BITS[name] for name in ("A", "B", "SELECT", "START")))
# The first two axes are the left stick, on any gamepad.
AXIS_BITS = ((BITS["LEFT"], BITS["RIGHT"]), (BITS["UP"], BITS["DOWN"]))
_DEAD_ZONE = 0.43


def stick_bit(axis: int, amount: float) -> int:
    """Returns the direction that a stick holds on this axis, or 0. `amount` is from -1 to 1."""
    return AXIS_BITS[axis][amount > 0] * (abs(amount) > _DEAD_ZONE)
