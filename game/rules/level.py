"""What a round starts from: tiles, and where things are."""

from game.physics.tilemap import COLUMNS, ROWS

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
