"""Composes an arena's ground from three pieces: a wing, a centre, and the same wing again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import pieces
from game.assets.pieces import LEFT_TO_RIGHT, TOP_TO_BOTTOM, Piece, count_pieces, sheet_name
from game.physics.flight import in_sight
from game.physics.tilemap import STRIDE, TileMap, left_of, top_of
from game.physics.units import COLUMNS, HALF_TILE, PLACES, ROWS, TILE
from game.rules.level import SentrySpawn

if TYPE_CHECKING:
    from game.assets.pack import Pack

_HALF_TURN = LEFT_TO_RIGHT | TOP_TO_BOTTOM
# An enemy starts at least this far to the right of the player.
_MIN_ENEMY_DISTANCE = 7 * TILE


class Kit:
    """A theme's pieces, for its lairs or for its other arenas."""

    def __init__(self, pack: Pack, theme: str, is_lair: bool) -> None:
        self.pack = pack
        self.wing_sheet = sheet_name(theme, pieces.LAIR_WINGS if is_lair else pieces.WINGS)
        self.centre_sheet = sheet_name(theme, pieces.LAIR_CENTRES if is_lair else pieces.CENTRES)
        self.wings = count_pieces(pack, self.wing_sheet)
        self.centres = count_pieces(pack, self.centre_sheet)


class Layout:
    """The terrain, and the spots at which things may start. The player is in the left wing.

    The right wing is the left one mirrored or turned half round, whichever leaves the centre the
    same, so that the whole arena is symmetric. The player can see no enemy's or target's spot.
    """

    def __init__(self, kit: Kit, wing: int, centre: int, is_upside_down: bool, flip: int) -> None:
        """`is_upside_down` applies to the left wing, and `flip` to the centre."""
        middle = Piece(kit.pack, kit.centre_sheet, centre, flip)
        # A centre that has both symmetries takes each with two of its flips.
        symmetry = _HALF_TURN if flip & LEFT_TO_RIGHT else LEFT_TO_RIGHT
        if not middle.is_symmetric(symmetry):
            symmetry ^= TOP_TO_BOTTOM
        left_flip = TOP_TO_BOTTOM if is_upside_down else 0
        left = Piece(kit.pack, kit.wing_sheet, wing, left_flip)
        self.name = f"{left.name} {middle.name}"
        self.terrain = bytearray(PLACES)
        # The tanks' spots are positions, and the targets' are cells.
        self.player = (0, 0)
        self.enemies: list[tuple[int, int]] = []
        self.targets: list[int] = []
        self.sentries: list[SentrySpawn] = []
        self._place(left, 0)
        self._place(middle, left.width)
        right = Piece(kit.pack, kit.wing_sheet, wing, left_flip ^ symmetry)
        self._place(right, COLUMNS - right.width)
        self._drop_exposed_spots()

    def _place(self, piece: Piece, left: int) -> None:
        width = piece.width
        for row in range(ROWS):
            place = row * COLUMNS + left
            self.terrain[place : place + width] = piece.terrain[row * width : (row + 1) * width]
        for kind, column, row in piece.spots:
            cell = row * STRIDE + left + column
            if kind >= pieces.SENTRY_SPOT:
                self.sentries.append(SentrySpawn(cell, kind - pieces.SENTRY_SPOT))
            elif kind == pieces.TARGET_SPOT:
                self.targets.append(cell)
            elif kind == pieces.PLAYER_SPOT and not left:
                self.player = (left_of(cell), top_of(cell))
            else:
                self.enemies.append((left_of(cell), top_of(cell)))

    def _drop_exposed_spots(self) -> None:
        tiles = TileMap(self.terrain).tiles
        x, y = self.player
        self.enemies = [
            spot
            for spot in self.enemies
            if spot[0] - x >= _MIN_ENEMY_DISTANCE
            and not in_sight(tiles, x, y, spot[0] - x, spot[1] - y)
        ]
        self.targets = [
            cell
            for cell in self.targets
            if not in_sight(
                tiles, x, y, left_of(cell) + HALF_TILE - x, top_of(cell) + HALF_TILE - y
            )
        ]
