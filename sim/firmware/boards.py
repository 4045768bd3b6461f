"""The handhelds that can be simulated, and their buttons."""

from dataclasses import dataclass

WIDTH, HEIGHT = 160, 128
# In the order of the shift register. A set of held buttons is an integer with a bit for each.
BUTTONS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
BITS = {name: 1 << number for number, name in enumerate(BUTTONS)}


@dataclass(frozen=True)
class Board:
    title: str
    board_id: str = "pybadge"
    lights: int = 5
    has_stick: bool = False


BOARDS = {
    "pybadge": Board("PyBadge"),
    "pybadge-lc": Board("PyBadge LC", lights=1),
    "edgebadge": Board("EdgeBadge"),
    "pygamer": Board("PyGamer", board_id="pygamer", has_stick=True),
}
