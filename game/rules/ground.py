"""What lies on the floor, tile by tile."""

from array import array

from game.physics.tilemap import CELLS

BARE = 0
RUBBLE = 1
SCORCH = 2
CRATE_SPOT = 3
# The order matters. From here on, a feature affects the rules, and no mine is laid on it.
MINE = 4
LIT_MINE = 5
TARGET = 6
# From here on, only fire can take a feature's place.
WARNING = 7
FIRE = 8

_LOG_LENGTH = 64


class Ground:
    """The ground logs each cell that changes, so that the view need not look at every cell."""

    def __init__(self) -> None:
        self.features = bytearray(CELLS)
        self.changes = 0
        self._log = array("H", [0] * _LOG_LENGTH)

    def put(self, cell: int, feature: int) -> None:
        if self.features[cell] < WARNING or feature == FIRE:
            self.features[cell] = feature
        self._log[self.changes % _LOG_LENGTH] = cell
        self.changes += 1

    def changed_cell(self, change: int) -> int:
        """Returns the cell of a change, which must be among the last 64."""
        return self._log[change % _LOG_LENGTH]
