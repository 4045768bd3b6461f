"""The arena's walls and floor, what lies on that, and the outer wall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_COLOURS, FRAME_SIDE, THEME_IMAGES
from game.physics.tilemap import STRIDE, cell_of, place_of, tile_in
from game.physics.tiles import BRICK, FLOOR, PIT, SPECIAL, WALL, picture_of
from game.physics.units import COLUMNS, PLACES, TILE_PIXELS
from game.rules import ground
from game.view.colours import set_colour
from game.view.geometry import (
    FIELD_BOTTOM,
    FIELD_LEFT,
    FIELD_RIGHT,
    FIELD_TOP,
    HEIGHT,
    HUD_HEIGHT,
    WIDTH,
)
from game.view.stage import BANK_BYTES, PALETTE_BYTES, SECOND_PALETTE, frame_layer, paint
from game.view.tiles import Tiles

if TYPE_CHECKING:
    from game.rules.ground import Ground
    from game.view.atlas import Atlas
    from game.view.painter import Painter

# These are a theme's images: see docs/art.md. A wall's image adds one of these for each neighbour.
WALL_ABOVE = 1
WALL_RIGHT = 2
WALL_BELOW = 4
WALL_LEFT = 8
PLAIN_LOOK = 16
_DETAIL_LOOK = 17
_SHADOW_LOOK = 18
BRICK_LOOK = 19
_PIT_LOOK = 21
PIT_EDGE_LOOK = 22
_TRACKS_LOOK = 23
TARGET_LOOK = 27
CRATE_SPOT_LOOK = 28
WARNING_LOOK = 29
FIRE_LOOK = 30
_FEATURE_LOOKS = {
    ground.RUBBLE: 20,
    ground.MINE: 25,
    ground.LIT_MINE: 26,
    ground.TARGET: TARGET_LOOK,
    ground.CRATE_SPOT: CRATE_SPOT_LOOK,
    ground.WARNING: WARNING_LOOK,
    ground.FIRE: FIRE_LOOK,
    ground.SCORCH: 31,
}
_RIM_COLOUR = 4
# Squares modulo a prime scatter the details with no pattern: on _DETAILS tiles in _DETAIL_PRIME.
_DETAILS = 5
_DETAIL_PRIME = 37
_TRACK_TILES = 5


class Floor:
    def __init__(
        self,
        atlas: Atlas,
        theme: str,
        tiles: bytearray,
        specials: bytearray | None,
        features: bytearray,
    ) -> None:
        """The floor keeps these arrays, and reads a cell again when `update` is called."""
        self._grid = Tiles(atlas, "themes/" + theme)
        self.layers = self._grid.layers
        self._tiles = tiles
        self._specials = specials
        self._features = features
        self._tracks = [-1] * _TRACK_TILES
        self._tracks_left = 0
        # Any picture will do for the outer wall, since all the palette's colours are the same.
        palette = bytearray(PALETTE_BYTES)
        for index in range(FRAME_COLOURS):
            set_colour(palette, index, self._grid.colour(_RIM_COLOUR))
        self._rim = frame_layer(WIDTH // FRAME_SIDE, atlas.memory[:BANK_BYTES], palette)
        self._rim.move(0, 0)
        for place in range(PLACES):
            self._grid.put(place, self._look(cell_of(place)))

    def paint_all(self, painter: Painter) -> None:
        """Paints the whole arena, with the sprites on it and the outer wall round it."""
        display, rim = painter.display, (self._rim,)
        paint(display, 0, HUD_HEIGHT, WIDTH, FIELD_TOP, rim)
        paint(display, 0, FIELD_BOTTOM, WIDTH, HEIGHT, rim)
        paint(display, 0, FIELD_TOP, FIELD_LEFT, FIELD_BOTTOM, rim)
        paint(display, FIELD_RIGHT, FIELD_TOP, WIDTH, FIELD_BOTTOM, rim)
        painter.repaint_in_bands(0, HUD_HEIGHT, WIDTH, HEIGHT)

    def update(self, painter: Painter, cell: int) -> None:
        self.mark(painter, cell, self._look(cell))

    def tread(self, painter: Painter, cell: int, sideways: bool) -> None:
        """Leaves a track on bare floor, and wipes the oldest."""
        tracks = self._tracks
        if cell in tracks or self._features[cell] or (self._specials and self._specials[cell]):
            return
        oldest = self._tracks_left % _TRACK_TILES
        self._tracks_left += 1
        if tracks[oldest] >= 0:
            self.update(painter, tracks[oldest])
        tracks[oldest] = cell
        self.mark(painter, cell, _TRACKS_LOOK + sideways)

    def mark(self, painter: Painter, cell: int, look: int) -> bool:
        """Gives a cell a look until its next `update`, and returns whether that is a change."""
        place = place_of(cell)
        is_change = self._grid.put(place, look)
        if is_change:
            repaint_place(painter, place)
        return is_change

    def _look(self, cell: int) -> int:
        tiles = self._tiles
        tile = tile_in(tiles, self._specials, cell)
        if tile >= SPECIAL:
            # Rubble and scorch marks must not hide a tile that changes play.
            if self._features[cell] <= ground.SCORCH:
                return SECOND_PALETTE + THEME_IMAGES - 1 + picture_of(tile)
            tile = FLOOR
        above = tiles[cell - STRIDE]
        if not tile:
            if feature := self._features[cell]:
                return _FEATURE_LOOKS[feature]
            if above == WALL:
                return _SHADOW_LOOK
            return _DETAIL_LOOK if cell * cell % _DETAIL_PRIME < _DETAILS else PLAIN_LOOK
        if tile == WALL:
            return (
                WALL_ABOVE * (above == WALL)
                + WALL_RIGHT * (tiles[cell + 1] == WALL)
                + WALL_BELOW * (tiles[cell + STRIDE] == WALL)
                + WALL_LEFT * (tiles[cell - 1] == WALL)
            )
        return BRICK_LOOK if tile == BRICK else _PIT_LOOK if above == PIT else PIT_EDGE_LOOK


class GroundView:
    """Brings the floor up to date with each tile that the world has logged as changed."""

    def __init__(self, painter: Painter, floor: Floor, log: Ground) -> None:
        self._painter = painter
        self._floor = floor
        self._log = log
        self._shown = 0

    def draw(self) -> None:
        while self._shown < self._log.changes:
            self._floor.update(self._painter, self._log.changed_cell(self._shown))
            self._shown += 1


def repaint_place(painter: Painter, place: int) -> None:
    left = place % COLUMNS * TILE_PIXELS
    top = place // COLUMNS * TILE_PIXELS + HUD_HEIGHT
    painter.repaint(left, top, left + TILE_PIXELS, top + TILE_PIXELS)
