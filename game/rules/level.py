"""What a round starts from: tiles, and where things are."""

# compiler: set-up level

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PLACES

if TYPE_CHECKING:
    from game.rules.tank_specs import TankSpec

THEMES = ("yard", "dunes", "frost", "foundry", "neon")
MAX_PAR = 9
MAX_BOUNCES = 9


class Spawn:
    def __init__(self, spec: TankSpec, x: int, y: int) -> None:
        self.spec = spec
        self.x = x
        self.y = y


class SentrySpawn:
    """Where a sentry starts, and in which direction."""

    def __init__(self, cell: int, direction: int) -> None:
        self.cell = cell
        self.direction = direction


class Level:
    def __init__(self) -> None:
        # The tile at each place.
        self.terrain = bytearray(PLACES)
        # The player's comes first.
        self.starts: list[Spawn] = []
        self.sentry_spawns: list[SentrySpawn] = []
        # Cells.
        self.targets: list[int] = []
        self.crate_spots: list[int] = []
        self.name = self.hint = ""
        self.theme = THEMES[0]
        # In a puzzle, the shells that earn three stars, and how often each may bounce.
        self.par: int | None = None
        self.bounces: int | None = None
        # In a campaign mission, the time that earns a medal.
        self.par_seconds = 0
