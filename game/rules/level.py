"""What a round starts from: tiles, and where things are."""

from __future__ import annotations

from array import array

from game.physics.route import Route
from game.physics.tilemap import CELLS, COLUMNS, ROWS, TILE, TileMap, corner_near, left_of, top_of

THEMES = ("yard", "dunes", "frost", "foundry", "neon")


class Level:
    def __init__(self) -> None:
        self.rows = bytearray(COLUMNS * ROWS)
        self.marks: bytes | bytearray = b""
        self.keys: dict[str, str] = {}
        # Kind, x and y of each tank, the player first.
        self.starts: list[tuple[int, int, int]] = []
        # Tile and direction.
        self.sentries: list[tuple[int, int]] = []
        self.targets: list[int] = []
        self.spots: list[int] = []

    def landing_spots(self, tile_map: TileMap) -> array[int]:
        """x and y in turn: the marked spots, or else everywhere the first tank can drive."""
        spots = array("H")
        for cell in self.spots:
            spots.append(left_of(cell) + TILE // 2)
            spots.append(top_of(cell) + TILE // 2)
        if not self.spots:
            _, x, y = self.starts[0]
            route = Route()
            route.start(corner_near(x, y))
            route.spread(tile_map.roomy, CELLS)
            for corner in range(CELLS):
                if route.reached(corner):
                    spots.append(left_of(corner))
                    spots.append(top_of(corner))
        return spots
