"""Who plays a shared match, and how."""

from __future__ import annotations

from game.rules.tank_specs import DUELLISTS, HUMAN

# There is a seat for each of DUELLISTS.
SEATS = 4
# A person steers in one of these ways. The first two are the Steering option's values.
TURN = 0
POINT = 1
# With these, two people share the handheld, and each has two of its buttons.
LEFT_END = 2
RIGHT_END = 3


class Seat:
    """One tank's place in a shared match.

    The seat's number gives its colour and its pad. Seat 0 has the handheld's own buttons.
    """

    def __init__(self, number: int, driver: str = HUMAN, steering: int = TURN) -> None:
        self.number = number
        self.driver = driver
        self.steering = steering
        # In a party, seats with the same team are on one side.
        self.team = number


def pad_of(seat: Seat) -> int:
    """Returns the number of the pad that a person holds, where 0 is the handheld."""
    return 0 if seat.steering == RIGHT_END else seat.number


def colour_of(seat: Seat) -> str:
    """Returns the name of a seat's colour, with a capital."""
    name = DUELLISTS[seat.number].name
    return name[0].upper() + name[1:]
