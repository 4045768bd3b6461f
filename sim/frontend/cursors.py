"""The game's cursors as a pointer sees them: where their places are, and the presses to each.

Positions are pixels of the handheld's screen. A cursor is known by its attributes, since the
compiler renames classes.
"""

from dataclasses import dataclass
from typing import Any

from game.modes.catalogue import MISSIONS
from game.view.font import LEFT_ARROW
from sim.firmware.boards import BITS

_UP, _DOWN, _LEFT, _RIGHT, _A = (BITS[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "A"))
# The arrow of a menu's cursor, and those that say that it has more rows, are left of its text.
_MENU_MARGIN = 10
# A finger may land this far from a thing that has nothing beside it.
_REACH = 4


@dataclass(frozen=True)
class Cursor:
    # This is the game's own object.
    owner: Any

    @property
    def index(self) -> int:
        return int(self.owner.index)

    def index_at(self, x: int, y: int) -> int | None:
        raise NotImplementedError

    def direction_to(self, index: int, is_drawing: bool) -> int:
        return _RIGHT if index > self.index else _LEFT

    def button_at(self, x: int, y: int, was_there: bool) -> int:
        """Returns what a click presses once the cursor is there. A first tap only looks."""
        return _A if was_there else 0


class Grid(Cursor):
    """The editor's level, its brushes or its keyboard. A is held while the pointer is down."""

    def index_at(self, x: int, y: int) -> int | None:
        grid = self.owner
        is_inside = 0 <= x - grid.left < grid.columns * grid.width
        is_inside = is_inside and 0 <= y - grid.top < grid.rows * grid.height
        return self.nearest(x, y) if is_inside else None

    def nearest(self, x: int, y: int) -> int:
        grid = self.owner
        column = max(0, min((x - grid.left) // grid.width, grid.columns - 1))
        row = max(0, min((y - grid.top) // grid.height, grid.rows - 1))
        return int(row * grid.columns + column)

    def direction_to(self, index: int, is_drawing: bool) -> int:
        """It goes round the edge if that is shorter, unless something is being drawn."""

        def along(distance: int, size: int, back: int, on: int) -> int:
            if 2 * abs(distance) > size and not is_drawing:
                distance = -distance
            return (on if distance > 0 else back) if distance else 0

        columns, rows = self.owner.columns, self.owner.rows
        across = along(index % columns - self.index % columns, columns, _LEFT, _RIGHT)
        return across | along(index // columns - self.index // columns, rows, _UP, _DOWN)


@dataclass(frozen=True)
class MenuRows(Cursor):
    # A row of a page reaches from wall to wall, and so takes in any picture beside it.
    is_in_box: bool

    def index_at(self, x: int, y: int) -> int | None:
        lines = [strip.grid for strip in self.owner.strips]
        line = min(lines, key=lambda one: abs(one.y + one.tile_height // 2 - y))
        is_inside = not self.is_in_box or line.x - _MENU_MARGIN <= x < _right_of(line) + _REACH
        is_inside = is_inside and line.y - _REACH < y < line.y + line.tile_height + _REACH
        return self.owner.first + lines.index(line) if is_inside else None

    def direction_to(self, index: int, is_drawing: bool) -> int:
        return _DOWN if index > self.index else _UP

    def button_at(self, x: int, y: int, was_there: bool) -> int:
        menu = self.owner
        line, row = menu.strips[0].grid, menu.rows[self.index]
        if x < line.x and self.index == menu.first > 0:
            return _UP
        if x < line.x and self.index == menu.first + len(menu.strips) - 1 < len(menu.rows) - 1:
            return _DOWN
        # A value that can be adjusted has an arrow at each end.
        width = len(row.value) * line.tile_width
        from_right = _right_of(line) - x
        if row.adjust and row.value.startswith(LEFT_ARROW) and from_right <= width + _REACH:
            return _LEFT if 2 * from_right > width else _RIGHT
        return _A


class Cards(Cursor):
    """A choice of things side by side."""

    def index_at(self, x: int, y: int) -> int | None:
        for index, (left, top, width, height) in enumerate(self.owner.cards):
            if 0 <= x - left < width and -_REACH <= y - top < height + _REACH:
                return index
        return None


class Letters(Cursor):
    """A spinner, which has an arrow above and below the letter that the cursor is on."""

    def index_at(self, x: int, y: int) -> int | None:
        index, line = self._place_at(x, y)
        return index if 0 <= index < len(self.owner.text) and 0 <= line <= 2 else None

    def button_at(self, x: int, y: int, was_there: bool) -> int:
        return (_UP, 0, _DOWN)[self._place_at(x, y)[1]]

    def _place_at(self, x: int, y: int) -> tuple[int, int]:
        layers = self.owner.layers
        width, height = layers[0].tile_width * layers.scale, layers[0].tile_height * layers.scale
        return (x - layers.x) // width, (y - layers.y) // height


class Stops(Cursor):
    """The campaign's road, whose rows run each way in turn. An index counts along the road."""

    @property
    def index(self) -> int:
        return min(int(self.owner.number) - 1, MISSIONS)

    def index_at(self, x: int, y: int) -> int | None:
        for number, row in enumerate(self.owner.stop_rows):
            column = (x - row.x) // row.tile_width
            # Only the last row has its last stop.
            columns = self._per_row + (row is self.owner.stop_rows[-1])
            if 0 <= column < columns and -_REACH <= y - row.y < row.tile_height + _REACH:
                along = self._per_row - 1 - column if number % 2 else column
                return int(number * self._per_row + along)
        return None

    def direction_to(self, index: int, is_drawing: bool) -> int:
        row, wanted = (min(one, MISSIONS - 1) // self._per_row for one in (self.index, index))
        if row != wanted:
            return _DOWN if wanted > row else _UP
        return _RIGHT if (index > self.index) != row % 2 else _LEFT

    @property
    def _per_row(self) -> int:
        return MISSIONS // len(self.owner.stop_rows)


def cursor_on(screen: Any) -> Cursor | None:
    """Returns the cursor that the directions now move."""
    if hasattr(screen, "cards"):
        return Cards(screen)
    if hasattr(screen, "stop_rows"):
        return Stops(screen)
    holder = getattr(screen, "overlay", None) or screen
    for part in getattr(holder, "__dict__", {}).values():
        if hasattr(part, "strips") and hasattr(part, "first"):
            return MenuRows(part, is_in_box=holder is not screen or hasattr(screen, "match"))
        if hasattr(part, "alphabet"):
            return Letters(part)
    grid = screen.grid() if hasattr(screen, "overlay") else None
    return Grid(grid) if grid else None


def _right_of(line: Any) -> int:
    return int(line.x + line.width * line.tile_width)
