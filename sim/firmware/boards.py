"""The handhelds that can be simulated, and their buttons."""

from dataclasses import dataclass

WIDTH, HEIGHT = 160, 128
# The buttons are in the shift register's order. A set of them is an integer with a bit for each.
BUTTONS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
BITS = {name: 1 << number for number, name in enumerate(BUTTONS)}
ALL_BUTTONS = sum(BITS.values())
# One integer holds all that is done in a tick. Its first byte has the handheld's buttons, and the
# next three have those of the extra pads. Above them, each pad has a bit that plugs it in, and one
# that unplugs it.
MAX_PADS = 3
PLAYER_SHIFT = len(BUTTONS)
_FIRST_PLUG_BIT = PLAYER_SHIFT * (1 + MAX_PADS)
PLUG = [1 << _FIRST_PLUG_BIT + pad for pad in range(MAX_PADS)]
UNPLUG = [bit << MAX_PADS for bit in PLUG]

Version = tuple[int, int, int]
NEWEST_FIRMWARE: Version = (10, 2, 1)


@dataclass(frozen=True)
class Board:
    title: str
    board_id: str = "pybadge"
    lights: int = 5
    has_stick: bool = False
    has_speaker: bool = True
    # A plain button has a pin of its own, such as BUTTON_UP, which it pulls low.
    has_plain_buttons: bool = False
    accelerometer_address: int | None = 0x19


BOARDS = {
    "pybadge": Board("PyBadge"),
    "pybadge-lc": Board("PyBadge LC", lights=1, accelerometer_address=None),
    "edgebadge": Board("EdgeBadge"),
    "pygamer": Board("PyGamer", board_id="pygamer", has_stick=True),
}
