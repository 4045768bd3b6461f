"""The arena's tiles, and the marks and tracks on them."""

from __future__ import annotations

from micropython import const

from game.physics.tilemap import BRICK, COLUMNS, PIT, ROWS, STRIDE, WALL
from game.view import TILES, palette_of, sprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.ground import Ground

# Cells of a theme: see docs/art.md.
PLAIN = const(16)
_DETAIL = const(17)
_SHADOW = const(18)
_BRICK = const(19)
_PIT = const(21)
_PIT_EDGE = const(22)
_TRACKS = const(23)
# By the marks of `ground`.
_MARKS = b"\0\x14\x1f\x1c\x19\x1a\x1b\x1d\x1e"
_TRAIL_TILES = const(5)


class Floor:
    def __init__(self) -> None:
        self.grid = sprite((TILES, palette_of((0,))), 8, 8, COLUMNS, ROWS)
        self.theme = ""
        self.trail = [0] * _TRAIL_TILES
        self.changes = self.oldest = 0

    def dress(self, theme: str) -> None:
        if theme != self.theme:
            from game.view.art import load

            self.theme = theme
            self.grid.pixel_shader = load("themes/" + theme, TILES)[1]

    def show(self, tiles: bytearray, ground: Ground) -> None:
        self.tiles = tiles
        self.ground = ground
        self.changes = ground.changes
        for row in range(0, ROWS * STRIDE, STRIDE):
            for cell in range(row, row + COLUMNS):
                self.paint(cell)

    def catch_up(self) -> bool:
        """Paints one changed tile. Two in a frame would redraw all that lies between them."""
        if self.changes == self.ground.changes:
            return False
        self.paint(self.ground.change(self.changes))
        self.changes += 1
        return True

    def tread(self, cell: int, sideways: bool) -> bool:
        """Leaves a track, or first wipes the oldest. Says whether it painted anything."""
        trail = self.trail
        if cell in trail or self.ground.marks[cell]:
            return False
        oldest = trail[self.oldest]
        if oldest:
            trail[self.oldest] = 0
            self.paint(oldest)
        else:
            trail[self.oldest] = cell
            self.oldest = (self.oldest + 1) % _TRAIL_TILES
            self.grid[cell - cell // STRIDE] = _TRACKS + sideways
        return True

    def paint(self, cell: int) -> None:
        tiles = self.tiles
        tile = tiles[cell]
        above = tiles[cell - STRIDE]
        if tile == WALL:
            look = (above == WALL) + 2 * (tiles[cell + 1] == WALL)
            look += 4 * (tiles[cell + STRIDE] == WALL) + 8 * (tiles[cell - 1] == WALL)
        elif tile:
            look = _BRICK if tile == BRICK else _PIT if above == PIT else _PIT_EDGE
        else:
            look = _MARKS[self.ground.marks[cell]] or (
                _SHADOW if above == WALL else PLAIN if cell * cell % 37 > 4 else _DETAIL
            )
        self.grid[cell - cell // STRIDE] = look
